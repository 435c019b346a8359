package org.subdwarf.model.network;

import static org.bytedeco.openblas.global.openblas_nolapack.CblasNoTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasRowMajor;
import static org.bytedeco.openblas.global.openblas_nolapack.CblasTrans;
import static org.bytedeco.openblas.global.openblas_nolapack.cblas_sgemm;

import java.nio.FloatBuffer;
import org.bytedeco.javacpp.FloatPointer;
import org.nd4j.linalg.api.ndarray.INDArray;

/**
 * Matrix products on the CPU. Single ones go straight to ND4J's OpenBLAS; stacks, which are
 * attention's and have nine rows or columns, are too small for it.
 */
final class CpuProducts {
  private final boolean transposeA;
  private final boolean transposeB;
  private final int rows;
  private final int columns;
  private final int inner;

  private CpuProducts(INDArray a, boolean transposeA, boolean transposeB, INDArray out) {
    this.transposeA = transposeA;
    this.transposeB = transposeB;
    rows = (int) out.size(-2);
    columns = (int) out.size(-1);
    inner = (int) a.size(transposeA ? -2 : -1);
  }

  static Runnable of(INDArray a, boolean transposeA, INDArray b, boolean transposeB, INDArray out) {
    CpuProducts product = new CpuProducts(a, transposeA, transposeB, out);
    return out.rank() == 2 ? product.single(a, b, out) : product.stack(a, b, out);
  }

  private Runnable single(INDArray a, INDArray b, INDArray out) {
    FloatPointer left = new FloatPointer(a.data().addressPointer());
    FloatPointer right = new FloatPointer(b.data().addressPointer());
    FloatPointer result = new FloatPointer(out.data().addressPointer());
    return () ->
        cblas_sgemm(
            CblasRowMajor,
            transposeA ? CblasTrans : CblasNoTrans,
            transposeB ? CblasTrans : CblasNoTrans,
            rows,
            columns,
            inner,
            1,
            left,
            transposeA ? rows : inner,
            right,
            transposeB ? inner : columns,
            0,
            result,
            columns);
  }

  private Runnable stack(INDArray a, INDArray b, INDArray out) {
    FloatBuffer lefts = a.data().asNioFloat();
    FloatBuffer rights = b.data().asNioFloat();
    FloatBuffer results = out.data().asNioFloat();
    float[] left = new float[rows * inner];
    float[] right = new float[inner * columns];
    float[] result = new float[rows * columns];
    long count = out.size(0);
    return () -> {
      for (int i = 0; i < count; i++) {
        lefts.get(i * left.length, left);
        rights.get(i * right.length, right);
        multiply(left, right, result);
        results.put(i * result.length, result);
      }
    };
  }

  /** Three rows and columns at a time, in registers. The last block may overlap its neighbour. */
  private void multiply(float[] a, float[] b, float[] out) {
    int aRow = transposeA ? 1 : inner;
    int aStep = transposeA ? rows : 1;
    int bColumn = transposeB ? inner : 1;
    int bStep = transposeB ? 1 : columns;
    for (int row = 0; row < rows; row += 3) {
      int r0 = row;
      int r1 = Math.min(row + 1, rows - 1);
      int r2 = Math.min(row + 2, rows - 1);
      for (int column = 0; column < columns; column += 3) {
        int c0 = column;
        int c1 = Math.min(column + 1, columns - 1);
        int c2 = Math.min(column + 2, columns - 1);
        float s00 = 0, s01 = 0, s02 = 0, s10 = 0, s11 = 0, s12 = 0, s20 = 0, s21 = 0, s22 = 0;
        for (int k = 0; k < inner; k++) {
          float a0 = a[r0 * aRow + k * aStep];
          float a1 = a[r1 * aRow + k * aStep];
          float a2 = a[r2 * aRow + k * aStep];
          float b0 = b[c0 * bColumn + k * bStep];
          float b1 = b[c1 * bColumn + k * bStep];
          float b2 = b[c2 * bColumn + k * bStep];
          s00 += a0 * b0;
          s01 += a0 * b1;
          s02 += a0 * b2;
          s10 += a1 * b0;
          s11 += a1 * b1;
          s12 += a1 * b2;
          s20 += a2 * b0;
          s21 += a2 * b1;
          s22 += a2 * b2;
        }
        out[r0 * columns + c0] = s00;
        out[r0 * columns + c1] = s01;
        out[r0 * columns + c2] = s02;
        out[r1 * columns + c0] = s10;
        out[r1 * columns + c1] = s11;
        out[r1 * columns + c2] = s12;
        out[r2 * columns + c0] = s20;
        out[r2 * columns + c1] = s21;
        out[r2 * columns + c2] = s22;
      }
    }
  }
}
