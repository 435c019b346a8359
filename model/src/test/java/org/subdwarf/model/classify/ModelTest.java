package org.subdwarf.model.classify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.model.InputException;
import org.subdwarf.model.file.Safetensors;

class ModelTest {
  @TempDir Path folder;
  private byte[] bytes;
  private int files;

  @BeforeEach
  void writeTheDefaultModel() throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    Model.read(null).model().write(out);
    bytes = out.toByteArray();
  }

  @Test
  void aCopyIsTheSameFileWithTheSameHash() throws Exception {
    String sha = HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes));
    assertThat(read(bytes).hash())
        .isEqualTo(Model.read(null).hash())
        .isEqualTo(sha.substring(0, 16));
    assertThat(bytes.length).isLessThan(15_000_000);
    assertThat(read(bytes).model().stage1())
        .containsKeys("layers.2.blocks.1.attn.qkv.weight", "bayes.fc1.W_rho");
  }

  @Test
  void everyCutOrChangedByteIsRefused() {
    int header = (int) ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).getLong();
    Random random = new Random(1);
    for (int trial = 0; trial < 90; trial++) {
      // The tensors' table ends the header, before at most 7 bytes of padding.
      int at =
          switch (trial % 3) {
            case 0 -> random.nextInt(60);
            case 1 -> header - random.nextInt(10_000);
            default -> random.nextInt(bytes.length);
          };
      byte[] changed = bytes.clone();
      changed[at] ^= (byte) (1 << random.nextInt(8));
      assertThatThrownBy(() -> read(changed)).as("byte %d", at).isInstanceOf(InputException.class);
      assertThatThrownBy(() -> read(Arrays.copyOf(bytes, at))).isInstanceOf(InputException.class);
    }
  }

  @Test
  void errorsNameTheFileAndTheCause() throws IOException {
    assertThatThrownBy(() -> read(Arrays.copyOf(bytes, bytes.length - 4)))
        .hasMessageContainingAll(".safetensors is damaged", "it ends before");
    assertThatThrownBy(() -> read("ra,dec\n1,2\n".getBytes(StandardCharsets.UTF_8)))
        .hasMessageContaining("not a safetensors file");
    assertThatThrownBy(() -> Model.read(folder.resolve("absent"))).hasMessageContaining("no file");
    assertThatThrownBy(() -> read(withMetadata(Map.of()))).hasMessageContaining("--from-pytorch");
    assertThatThrownBy(() -> read(withMetadata(Map.of("subdwarf_format", "2"))))
        .hasMessageContainingAll("format 2", "Upgrade");
  }

  private static byte[] withMetadata(Map<String, String> metadata) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new Safetensors(Map.of(), metadata).write(out);
    return out.toByteArray();
  }

  private Model.Loaded read(byte[] contents) throws IOException {
    return Model.read(Files.write(folder.resolve(files++ + ".safetensors"), contents));
  }
}
