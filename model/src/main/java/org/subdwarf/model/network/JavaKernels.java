package org.subdwarf.model.network;

import java.nio.FloatBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Stands in for the CPU operations that ND4J does one number or one short row at a time, with loops
 * that the JVM vectorises.
 */
final class JavaKernels {
  /** Works on a cache-sized piece of each input, and leaves its result in the first. */
  private interface Loop {
    void apply(float[][] pieces);
  }

  private static final int PIECE = 1024;

  private JavaKernels() {}

  /** Null where ND4J's own code is good. */
  static @Nullable Runnable of(Schedule.Step step) {
    INDArray[] in = step.in();
    INDArray out = step.out()[0];
    int row = out.rank() == 0 ? 1 : (int) out.size(-1);
    return switch (step.type()) {
      case "erf" -> pieces(1, pieces -> erf(pieces[0]), out, in[0]);
      case "exp" -> pieces(1, pieces -> exp(pieces[0]), out, in[0]);
      case "softmax" -> pieces(row, pieces -> softmax(pieces[0], row), out, in[0]);
      case "softmax_bp" ->
          pieces(row, pieces -> softmaxGradient(pieces[0], pieces[1], row), out, in[0], in[1]);
      default -> null;
    };
  }

  private static Runnable pieces(int row, Loop loop, INDArray out, INDArray... in) {
    FloatBuffer[] sources =
        Arrays.stream(in).map(array -> array.data().asNioFloat()).toArray(FloatBuffer[]::new);
    FloatBuffer target = out.data().asNioFloat();
    int total = (int) out.length();
    float[][] pieces = new float[in.length][Math.ceilDiv(PIECE, row) * row];
    return () -> {
      for (int from = 0; from < total; from += pieces[0].length) {
        int length = Math.min(pieces[0].length, total - from);
        for (int i = 0; i < sources.length; i++) {
          sources[i].get(from, pieces[i], 0, length);
        }
        loop.apply(pieces);
        target.put(from, pieces[0], 0, length);
      }
    };
  }

  /** Abramowitz and Stegun 7.1.28, whose error is 3e-7 before rounding. */
  static void erf(float[] x) {
    float[] tail = new float[x.length];
    for (int i = 0; i < x.length; i++) {
      float a = Math.min(Math.abs(x[i]), 5f);
      float high = 0.0001520143f + a * (0.0002765672f + a * 0.0000430638f);
      tail[i] = a * (0.0705230784f + a * (0.0422820123f + a * (0.0092705272f + a * high)));
    }
    for (int squaring = 0; squaring < 4; squaring++) {
      for (int i = 0; i < x.length; i++) {
        tail[i] *= 2 + tail[i]; // Squares 1 + tail without losing a small tail's digits.
      }
    }
    for (int i = 0; i < x.length; i++) {
      x[i] = Math.signum(x[i]) * tail[i] / (1 + tail[i]);
    }
  }

  /** The series of exp(x / 32), squared five times; below −40 it gives exp(−40). */
  static void exp(float[] x) {
    for (int i = 0; i < x.length; i++) {
      x[i] = Math.max(x[i], -40f) / 32;
    }
    for (int i = 0; i < x.length; i++) {
      float y = x[i];
      float high = 1f / 24 + y * (1f / 120 + y * (1f / 720 + y * (1f / 5040)));
      x[i] = 1 + y * (1 + y * (0.5f + y * (1f / 6 + y * high)));
    }
    for (int i = 0; i < x.length; i++) {
      float square = x[i] * x[i];
      float fourth = square * square;
      float eighth = fourth * fourth;
      float sixteenth = eighth * eighth;
      x[i] = sixteenth * sixteenth;
    }
  }

  private static void softmax(float[] x, int row) {
    for (int from = 0; from < x.length; from += row) {
      float largest = x[from];
      for (int i = from + 1; i < from + row; i++) {
        largest = Math.max(largest, x[i]);
      }
      for (int i = from; i < from + row; i++) {
        x[i] -= largest;
      }
    }
    exp(x);
    for (int from = 0; from < x.length; from += row) {
      float sum = 0;
      for (int i = from; i < from + row; i++) {
        sum += x[i];
      }
      float share = 1 / sum;
      for (int i = from; i < from + row; i++) {
        x[i] *= share;
      }
    }
  }

  private static void softmaxGradient(float[] x, float[] gradient, int row) {
    softmax(x, row);
    for (int from = 0; from < x.length; from += row) {
      float mean = 0;
      for (int i = from; i < from + row; i++) {
        mean += x[i] * gradient[i];
      }
      for (int i = from; i < from + row; i++) {
        x[i] *= gradient[i] - mean;
      }
    }
  }
}
