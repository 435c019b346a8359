package org.subdwarf.model.network;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.testing.Outside;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** One network's outputs from the authors' layers, and the weights that gave them. */
public record Reference(JsonNode json) {
  static final int BATCH = 2;

  public static Reference of(String name) {
    JsonNode all = JsonMapper.shared().readTree(Outside.shared("reference/swinbayesnet.json"));
    return new Reference(all.get("models").get(name));
  }

  Architecture architecture() {
    return new Architecture(json.get("width").asInt(), integers("depths"), integers("heads"));
  }

  int classes() {
    return json.get("classes").asInt();
  }

  List<Integer> integers(String key) {
    return json.get(key).valueStream().map(JsonNode::asInt).toList();
  }

  /** A matrix, by its JSON pointer. */
  Tensor matrix(String pointer) {
    JsonNode rows = json.at(pointer);
    Tensor matrix = Tensor.zeros(rows.size(), rows.get(0).size());
    int i = 0;
    for (JsonNode row : rows) {
      for (JsonNode value : row) {
        matrix.values()[i++] = (float) value.asDouble();
      }
    }
    return matrix;
  }

  static Tensor input() {
    return weight("input", BATCH, Stamp.BANDS, Stamp.SIDE, Stamp.SIDE);
  }

  static List<float[]> rows(Tensor tensor) {
    int length = tensor.values().length / tensor.shape()[0];
    List<float[]> rows = new ArrayList<>();
    for (int from = 0; from < tensor.values().length; from += length) {
      rows.add(Arrays.copyOfRange(tensor.values(), from, from + length));
    }
    return rows;
  }

  public static Tensor weight(String name, int... shape) {
    CRC32 crc = new CRC32();
    crc.update(name.getBytes(StandardCharsets.US_ASCII));
    Tensor tensor = Tensor.zeros(shape);
    double offset = 0;
    double scale = 0.1;
    if (name.equals("input") || name.endsWith("bias_table")) {
      scale = 1;
    } else if (name.endsWith("_rho")) {
      offset = -3;
      scale = 1;
    } else if (shape.length > 1) {
      scale = Math.sqrt(3.0 * shape[0] / tensor.values().length);
    } else if (name.endsWith(".weight")) {
      offset = 1;
    }
    long seed = crc.getValue() << 32;
    for (int i = 0; i < tensor.values().length; i++) {
      double r = (new SplittableRandom(seed + i).nextLong() >>> 40) / (double) (1 << 23) - 1;
      tensor.values()[i] = (float) (offset + scale * r);
    }
    return tensor;
  }
}
