package org.subdwarf.model.network;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.autodiff.samediff.internal.SameDiffOp;
import org.nd4j.linalg.api.buffer.DataBuffer;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.concurrency.AffinityManager.Location;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.api.ops.OpContext;
import org.nd4j.linalg.api.shape.LongShapeDescriptor;
import org.nd4j.linalg.factory.Nd4j;

/**
 * A SameDiff graph's operations, bound once to row-major arrays and then run again and again.
 *
 * <p>SameDiff's own session takes hundreds of megabytes of fresh memory at each step, which only a
 * full garbage collection returns. Shapes are fixed here, so a buffer can be handed on as soon as
 * its last reader has run.
 */
final class Schedule implements AutoCloseable {
  /** One operation with its arrays. An output that nothing reads need not be computed. */
  record Step(SameDiffOp op, INDArray[] in, INDArray[] out, boolean[] wanted) {
    String type() {
      return op.getOp().opName();
    }
  }

  private final SameDiff graph;
  private final Map<String, INDArray> arrays = new HashMap<>();
  private final List<Runnable> steps = new ArrayList<>();
  private final Map<String, Integer> readers = new HashMap<>();
  private final Map<DataBuffer, Integer> pendingReads = new IdentityHashMap<>();
  private final Map<Long, Deque<DataBuffer>> spare = new HashMap<>();

  Schedule(SameDiff graph, Collection<String> outputs) {
    this.graph = graph;
    outputs.forEach(name -> readers.put(name, 1));
    Deque<SameDiffOp> needed = new ArrayDeque<>();
    for (SameDiffOp op : new ArrayList<>(graph.getOps().values()).reversed()) {
      if (op.getOutputsOfOp().stream().anyMatch(readers::containsKey)) {
        needed.addFirst(op);
        op.getInputsToOp().forEach(name -> readers.merge(name, 1, Integer::sum));
      }
    }
    needed.forEach(this::bind);
  }

  void run() {
    steps.forEach(Runnable::run);
  }

  /** Sets an input or a weight. */
  void write(String name, float[] values) {
    INDArray array = array(name);
    array.data().asNioFloat().put(0, values);
    Nd4j.getAffinityManager().tagLocation(array, Location.HOST);
  }

  float[] read(String name) {
    INDArray array = array(name);
    Nd4j.getAffinityManager().ensureLocation(array, Location.HOST);
    float[] values = new float[(int) array.length()];
    array.data().asNioFloat().get(0, values);
    return values;
  }

  /** Frees the native memory now; the garbage collector does not know how much there is. */
  @Override
  public void close() {
    steps.clear();
    arrays.values().stream()
        .map(INDArray::data)
        .filter(DataBuffer::closeable)
        .forEach(DataBuffer::close);
  }

  private INDArray array(String name) {
    return arrays.computeIfAbsent(
        name,
        unused -> {
          SDVariable source = graph.getVariable(name);
          return source.isPlaceHolder()
              ? Nd4j.zeros(DataType.FLOAT, source.placeholderShape())
              : source.getArr();
        });
  }

  private void bind(SameDiffOp op) {
    INDArray[] in = op.getInputsToOp().stream().map(this::array).toArray(INDArray[]::new);
    List<String> names = op.getOutputsOfOp();
    Step step = new Step(op, in, new INDArray[names.size()], new boolean[names.size()]);
    OpContext context = Kernels.context(op.getOp(), in);
    List<LongShapeDescriptor> shapes = op.getOp().calculateOutputShape(context);
    INDArray same = unchangedInput(step, shapes);
    for (int i = 0; i < names.size(); i++) {
      long[] shape = shapes.get(i).getShape();
      DataType type = graph.getVariable(names.get(i)).dataType();
      INDArray out = same == null ? allocate(type, shape) : view(same.data(), shape);
      int reads = readers.getOrDefault(names.get(i), 0);
      pendingReads.computeIfPresent(out.data(), (buffer, count) -> count + reads);
      arrays.put(names.get(i), out);
      context.setOutputArray(i, out);
      step.out[i] = out;
      step.wanted[i] = reads > 0;
    }
    if (step.type().equals("shape_of")) {
      Kernels.of(step, context).run();
    } else if (same == null) {
      steps.add(Kernels.of(step, context));
    }
    for (INDArray array : in) {
      release(array.data(), 1);
    }
    for (INDArray array : step.out) {
      release(array.data(), 0);
    }
  }

  /** The input whose numbers every output merely repeats, if there is one. */
  private static @Nullable INDArray unchangedInput(Step step, List<LongShapeDescriptor> shapes) {
    return switch (step.type()) {
      case "reshape", "identity" -> step.in[0];
      case "add_bp" ->
          Arrays.equals(shapes.get(0).getShape(), shapes.get(1).getShape()) ? step.in[2] : null;
      default -> null;
    };
  }

  private INDArray allocate(DataType type, long[] shape) {
    if (type != DataType.FLOAT) {
      return Nd4j.create(type, shape);
    }
    long length = Arrays.stream(shape).reduce(1, Math::multiplyExact);
    DataBuffer buffer = spare(length).poll();
    if (buffer == null) {
      buffer = Nd4j.createBuffer(type, length, true);
    }
    pendingReads.put(buffer, 0);
    return view(buffer, shape);
  }

  private void release(DataBuffer buffer, int reads) {
    Integer left = pendingReads.computeIfPresent(buffer, (same, count) -> count - reads);
    if (left != null && left == 0) {
      pendingReads.remove(buffer);
      spare(buffer.length()).push(buffer);
    }
  }

  private Deque<DataBuffer> spare(long length) {
    return spare.computeIfAbsent(length, unused -> new ArrayDeque<>());
  }

  private static INDArray view(DataBuffer buffer, long[] shape) {
    INDArray array = Nd4j.create(buffer, shape, Nd4j.getStrides(shape, 'c'), 0, 'c');
    array.setData(buffer); // The factory wraps the buffer, whose identity tells who shares it.
    return array;
  }
}
