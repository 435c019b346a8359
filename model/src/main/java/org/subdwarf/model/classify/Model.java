package org.subdwarf.model.classify;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.file.Safetensors;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.stamp.TrainingRange;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.json.JsonMapper;

/**
 * All that a model file holds.
 *
 * @param stage1 the weights, under the authors' names
 * @param stage2 likewise; without a backbone of its own, it reads stage 1's features
 */
public record Model(Manifest manifest, Map<String, Tensor> stage1, Map<String, Tensor> stage2) {
  /**
   * Everything but the weights.
   *
   * @param seed of the noise draws that every star gets
   */
  public record Manifest(
      String name,
      String card,
      Preprocessing preprocessing,
      long seed,
      Rule rule,
      TrainingRange range,
      TrainingPositions positions,
      List<LearningCurve> curves) {}

  /** A model and the hash of the file that it came from. */
  public record Loaded(Model model, String hash) {}

  private static final String VERSION = "1";
  private static final String VERSION_KEY = "subdwarf_format";
  private static final String MANIFEST_KEY = "subdwarf_manifest";
  private static final String DEFAULT = "default.safetensors";
  private static final int HASH_BYTES = 8;

  /**
   * Reads a file, or the default model if that is null.
   *
   * @throws InputException if it is damaged or is no model
   */
  public static Loaded read(@Nullable Path file) throws IOException {
    if (file != null) {
      return read(Safetensors.map(file), file.toString());
    }
    try (InputStream in = Model.class.getResourceAsStream(DEFAULT)) {
      return read(ByteBuffer.wrap(in.readAllBytes()), "The default model");
    }
  }

  public void write(OutputStream out) throws IOException {
    Map<String, String> metadata =
        Map.of(
            VERSION_KEY, VERSION, MANIFEST_KEY, JsonMapper.shared().writeValueAsString(manifest));
    new Safetensors(Map.of(), metadata).with("stage1.", stage1).with("stage2.", stage2).write(out);
  }

  private static Loaded read(ByteBuffer bytes, String source) {
    Safetensors contents = Safetensors.read(bytes, source);
    String version = contents.metadata().get(VERSION_KEY);
    if (version == null) {
      throw new InputException(
          source
              + " holds weights, but is not a Subdwarf model. Make one from them with 'subdwarf"
              + " train --from-pytorch STAGE1,STAGE2'.");
    }
    if (!version.equals(VERSION)) {
      throw new InputException(
          "%s has model format %s, but this Subdwarf reads format %s. Upgrade to use it."
              .formatted(source, version, VERSION));
    }
    try {
      String json = contents.metadata().getOrDefault(MANIFEST_KEY, "");
      Manifest manifest = JsonMapper.shared().readValue(json, Manifest.class);
      return new Loaded(
          new Model(manifest, contents.under("stage1."), contents.under("stage2.")), hash(bytes));
    } catch (JacksonException e) {
      throw Safetensors.damaged(source, "its manifest cannot be read");
    }
  }

  private static String hash(ByteBuffer bytes) {
    try {
      MessageDigest sha = MessageDigest.getInstance("SHA-256");
      sha.update(bytes);
      return HexFormat.of().formatHex(sha.digest(), 0, HASH_BYTES);
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("Every JDK has SHA-256", e);
    }
  }
}
