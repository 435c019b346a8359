package org.subdwarf.model.file;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.TreeMap;
import java.util.zip.CRC32C;
import org.subdwarf.model.InputException;
import org.subdwarf.model.network.Tensor;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/**
 * The contents of a safetensors file: the length of a JSON header, the header, and the tensors'
 * bytes. The format has no checksum, so one is kept among the metadata of the files written here.
 */
public record Safetensors(Map<String, Tensor> tensors, Map<String, String> metadata) {
  private static final String METADATA = "__metadata__";
  private static final String CHECKSUM = "crc32c";
  private static final int MAX_HEADER_BYTES = 100_000_000;

  /** The file's bytes, without copying them. */
  public static ByteBuffer map(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw new InputException("There is no file " + file + ".");
    }
    try (FileChannel channel = FileChannel.open(file)) {
      if (channel.size() > Integer.MAX_VALUE) {
        throw new InputException(file + " is larger than 2 GiB, the limit for weights.");
      }
      return channel.map(FileChannel.MapMode.READ_ONLY, 0, channel.size());
    }
  }

  /**
   * Reads the floating-point tensors. Integer ones, which PyTorch keeps as indices, are left out.
   *
   * @param source names the file in errors
   * @throws InputException if the bytes are damaged or in another format
   */
  public static Safetensors read(ByteBuffer file, String source) {
    ByteBuffer bytes = file.slice().order(ByteOrder.LITTLE_ENDIAN);
    long length = bytes.remaining() > Long.BYTES ? bytes.getLong() : 0;
    if (length <= 0 || length > MAX_HEADER_BYTES || bytes.get(Long.BYTES) != '{') {
      throw new InputException(
          source
              + " is not a safetensors file. Models are made by 'subdwarf train'; PyTorch"
              + " weights must be saved with safetensors.torch.save_file.");
    }
    if (length > bytes.remaining()) {
      throw damaged(source, "it ends inside its header");
    }
    byte[] header = new byte[(int) length];
    bytes.get(header);
    Map<String, Tensor> tensors = new TreeMap<>();
    Map<String, String> metadata = new TreeMap<>();
    try {
      for (var entry : JsonMapper.shared().readTree(header).properties()) {
        JsonNode node = entry.getValue();
        if (entry.getKey().equals(METADATA)) {
          node.properties().forEach(p -> metadata.put(p.getKey(), p.getValue().asString()));
        } else if (node.required("dtype").asString().contains("F")) {
          tensors.put(entry.getKey(), tensor(entry.getKey(), node, bytes.slice(), source));
        }
      }
    } catch (JacksonException | IllegalArgumentException | ArithmeticException e) {
      throw damaged(source, "its header cannot be read");
    }
    String expected = metadata.remove(CHECKSUM);
    Safetensors contents = new Safetensors(tensors, metadata);
    boolean ours =
        expected != null || metadata.keySet().stream().anyMatch(k -> k.startsWith("subdwarf"));
    if (ours && !contents.checksum().equals(expected)) {
      throw damaged(source, "its contents do not match its checksum");
    }
    return contents;
  }

  /** The same contents always give the same bytes. */
  public void write(OutputStream out) throws IOException {
    ObjectNode header = JsonMapper.shared().createObjectNode();
    new TreeMap<>(metadata).forEach(header.putObject(METADATA).put(CHECKSUM, checksum())::put);
    Map<String, Tensor> sorted = new TreeMap<>(tensors);
    long offset = 0;
    for (var entry : sorted.entrySet()) {
      ObjectNode node = header.putObject(entry.getKey()).put("dtype", "F32");
      Arrays.stream(entry.getValue().shape()).forEach(node.putArray("shape")::add);
      long end = offset + (long) Float.BYTES * entry.getValue().values().length;
      node.putArray("data_offsets").add(offset).add(end);
      offset = end;
    }
    byte[] json = JsonMapper.shared().writeValueAsBytes(header);
    int padding = -json.length & 7; // The tensors start on a multiple of 8.
    ByteBuffer length = ByteBuffer.allocate(Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    out.write(length.putLong(json.length + padding).array());
    out.write(json);
    out.write(" ".repeat(padding).getBytes(StandardCharsets.US_ASCII));
    for (Tensor tensor : sorted.values()) {
      out.write(tensor.bytes());
    }
  }

  /** The tensors whose names start with the prefix, which is taken off. */
  public Map<String, Tensor> under(String prefix) {
    Map<String, Tensor> found = new TreeMap<>();
    tensors.forEach((name, tensor) -> {
      if (name.startsWith(prefix)) {
        found.put(name.substring(prefix.length()), tensor);
      }
    });
    return found;
  }

  /** Adds tensors under a prefix. */
  public Safetensors with(String prefix, Map<String, Tensor> more) {
    Map<String, Tensor> all = new TreeMap<>(tensors);
    more.forEach((name, tensor) -> all.put(prefix + name, tensor));
    return new Safetensors(all, metadata);
  }

  /** Covers the metadata and every tensor's name, shape and values. */
  public String checksum() {
    CRC32C crc = new CRC32C();
    crc.update(new TreeMap<>(metadata).toString().getBytes(StandardCharsets.UTF_8));
    new TreeMap<>(tensors)
        .forEach((name, tensor) -> {
          crc.update(name.concat(Arrays.toString(tensor.shape())).getBytes(StandardCharsets.UTF_8));
          crc.update(tensor.bytes());
        });
    return HexFormat.of().toHexDigits((int) crc.getValue());
  }

  public static InputException damaged(String source, String why) {
    return new InputException(source + " is damaged: " + why + ". Copy it again, or make it anew.");
  }

  private static Tensor tensor(String name, JsonNode node, ByteBuffer data, String source) {
    String type = node.required("dtype").asString();
    if (!type.equals("F32")) {
      throw new InputException(
          "%s holds %s as %s, but only F32 is read. Save the weights after model.float()."
              .formatted(source, name, type));
    }
    long from = node.required("data_offsets").required(0).asLong();
    long to = node.required("data_offsets").required(1).asLong();
    if (from < 0 || from > to || to > data.remaining()) {
      throw damaged(source, "it ends before the tensor " + name + " does");
    }
    float[] values = new float[(int) (to - from) / Float.BYTES];
    data.position((int) from).order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().get(values);
    for (float value : values) {
      if (!Float.isFinite(value)) {
        throw damaged(source, "the tensor " + name + " holds " + value);
      }
    }
    return new Tensor(
        node.required("shape").valueStream().mapToInt(JsonNode::asInt).toArray(), values);
  }
}
