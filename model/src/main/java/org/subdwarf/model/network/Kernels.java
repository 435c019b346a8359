package org.subdwarf.model.network;

import java.util.ArrayList;
import java.util.List;
import org.nd4j.autodiff.functions.DifferentialFunction;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.CustomOp;
import org.nd4j.linalg.api.ops.DynamicCustomOp;
import org.nd4j.linalg.api.ops.Op;
import org.nd4j.linalg.api.ops.OpContext;
import org.nd4j.linalg.api.ops.impl.transforms.pairwise.arithmetic.MulOp;
import org.nd4j.linalg.factory.Nd4j;

/** Chooses the code that carries out one step of a {@link Schedule}. */
final class Kernels {
  private Kernels() {}

  static OpContext context(DifferentialFunction function, INDArray... inputs) {
    OpContext context = Nd4j.getExecutioner().buildContext();
    if (function instanceof CustomOp op) {
      context.setArgs(inputs, op.iArgs(), op.dArgs(), op.tArgs(), op.bArgs());
    } else {
      context.setInputArrays(inputs);
    }
    return context;
  }

  static Runnable of(Schedule.Step step, OpContext context) {
    DifferentialFunction function = step.op().getOp();
    INDArray[] in = step.in();
    if (step.type().equals("matmul") || step.type().equals("matmul_bp")) {
      return products(step, ((CustomOp) function).iArgs()[1] != 0);
    }
    if (step.type().equals("multiply_bp") && !step.wanted()[1] && in[0].equalShapes(in[2])) {
      return bound(new MulOp(), step.out()[0], in[2], in[1]);
    }
    Runnable faster = Nd4j.getEnvironment().isCPU() ? JavaKernels.of(step) : null;
    if (faster != null) {
      return faster;
    }
    return function instanceof CustomOp op
        ? () -> Nd4j.exec(op, context)
        : () -> Nd4j.exec((Op) function, context);
  }

  /** A B or A Bᵀ, or its gradients. ND4J would also compute the gradient of a constant. */
  private static Runnable products(Schedule.Step step, boolean transposed) {
    INDArray a = step.in()[0];
    INDArray b = step.in()[1];
    INDArray[] out = step.out();
    if (out.length == 1) {
      return product(a, false, b, transposed, out[0]);
    }
    INDArray gradient = step.in()[2];
    List<Runnable> parts = new ArrayList<>();
    if (step.wanted()[0]) {
      parts.add(product(gradient, false, b, !transposed, out[0]));
    }
    if (step.wanted()[1]) {
      parts.add(product(transposed ? gradient : a, true, transposed ? a : gradient, false, out[1]));
    }
    return () -> parts.forEach(Runnable::run);
  }

  private static Runnable product(
      INDArray a, boolean transposeA, INDArray b, boolean transposeB, INDArray out) {
    if (Nd4j.getEnvironment().isCPU()) {
      return CpuProducts.of(a, transposeA, b, transposeB, out);
    }
    DynamicCustomOp matmul =
        DynamicCustomOp.builder("matmul")
            .addIntegerArguments(transposeA ? 1 : 0, transposeB ? 1 : 0)
            .build();
    return bound(matmul, out, a, b);
  }

  private static Runnable bound(DynamicCustomOp op, INDArray out, INDArray... inputs) {
    OpContext context = context(op, inputs);
    context.setOutputArray(0, out);
    return () -> Nd4j.exec(op, context);
  }
}
