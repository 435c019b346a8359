package org.subdwarf.model.network;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;

/** Single-precision numbers in row-major order. The arrays are shared, never copied. */
public record Tensor(int[] shape, float[] values) {
  public Tensor {
    if (size(shape) != values.length) {
      throw new IllegalArgumentException(
          values.length + " values do not fill the shape " + Arrays.toString(shape));
    }
  }

  public static Tensor zeros(int... shape) {
    return new Tensor(shape, new float[size(shape)]);
  }

  public static Tensor filled(float value, int... shape) {
    Tensor tensor = zeros(shape);
    Arrays.fill(tensor.values, value);
    return tensor;
  }

  public static Tensor of(float[] values, int... shape) {
    return new Tensor(shape, values);
  }

  /** Equally long rows, joined into a matrix. */
  public static Tensor ofRows(List<float[]> rows) {
    int width = rows.getFirst().length;
    Tensor matrix = zeros(rows.size(), width);
    for (int i = 0; i < rows.size(); i++) {
      System.arraycopy(rows.get(i), 0, matrix.values, i * width, width);
    }
    return matrix;
  }

  public Tensor copy() {
    return new Tensor(shape, values.clone());
  }

  /** Little-endian, as both safetensors and ONNX store them. */
  public byte[] bytes() {
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(values);
    return bytes.array();
  }

  static int size(int[] shape) {
    int size = 1;
    for (int length : shape) {
      size = Math.multiplyExact(size, length);
    }
    return size;
  }

  static long[] longs(int[] numbers) {
    return Arrays.stream(numbers).asLongStream().toArray();
  }
}
