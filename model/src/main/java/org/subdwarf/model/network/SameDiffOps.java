package org.subdwarf.model.network;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.api.buffer.DataType;
import org.nd4j.linalg.api.ndarray.INDArray;
import org.nd4j.linalg.factory.Nd4j;

/**
 * Writes the network as a SameDiff graph. In DL4J 1.0.0-M2.1, gather, gelu, layerNorm and softplus
 * give wrong values or gradients, so they are composed here from operations that are right.
 */
final class SameDiffOps implements Ops {
  private final SameDiff graph;
  private final Parameters parameters;
  private final Map<String, Tensor> weights = new LinkedHashMap<>();
  private final Map<Value, int[]> shapes = new HashMap<>();

  SameDiffOps(SameDiff graph, Parameters parameters) {
    this.graph = graph;
    this.parameters = parameters;
  }

  /** The weights that the graph has asked for. */
  Map<String, Tensor> weights() {
    return weights;
  }

  SDVariable variable(Value value) {
    return graph.getVariable(value.name());
  }

  int[] shape(Value value) {
    return Objects.requireNonNull(shapes.get(value));
  }

  static INDArray array(Tensor tensor) {
    return Nd4j.create(tensor.values(), Tensor.longs(tensor.shape()), DataType.FLOAT);
  }

  @Override
  public Value input(String name, int... shape) {
    return value(graph.placeHolder(name, DataType.FLOAT, Tensor.longs(shape)), shape);
  }

  @Override
  public Value parameter(String name, int... shape) {
    Tensor tensor = parameters.get(name, shape);
    weights.put(name, tensor);
    return value(graph.var(name, array(tensor)), shape);
  }

  @Override
  public Value constant(Tensor value) {
    return value(graph.constant(array(value)), value.shape());
  }

  @Override
  public Value linear(Value x, Value weight, @Nullable Value bias) {
    Value product =
        value(
            graph.mmul(variable(x), variable(weight), false, true, false),
            shape(x)[0],
            shape(weight)[0]);
    return bias == null ? product : add(product, everyRow(bias, shape(x)[0]));
  }

  @Override
  public Value matmul(Value a, Value b) {
    int[] shape = shape(a).clone();
    shape[shape.length - 1] = shape(b)[shape.length - 1];
    return value(graph.mmul(variable(a), variable(b)), shape);
  }

  @Override
  public Value add(Value a, Value b) {
    return value(variable(a).add(variable(b)), broadcast(a, b));
  }

  @Override
  public Value multiply(Value a, Value b) {
    return value(variable(a).mul(variable(b)), broadcast(a, b));
  }

  @Override
  public Value scale(Value x, float factor) {
    return factor == 1 ? x : value(variable(x).mul(factor), shape(x));
  }

  @Override
  public Value sqrt(Value x) {
    return value(graph.math.sqrt(variable(x)), shape(x));
  }

  @Override
  public Value gelu(Value x) {
    SDVariable below = graph.math.erf(variable(x).mul(Math.sqrt(0.5))).add(1).mul(0.5);
    return value(variable(x).mul(below), shape(x));
  }

  @Override
  public Value softplus(Value x) {
    SDVariable tail = graph.math.log1p(graph.math.exp(graph.math.abs(variable(x)).neg()));
    return value(graph.nn.relu(variable(x), 0).add(tail), shape(x));
  }

  @Override
  public Value softmax(Value x) {
    return value(graph.nn.softmax(variable(x), shape(x).length - 1), shape(x));
  }

  /** Sums and broadcasts are written as matrix products, which ND4J does much faster. */
  @Override
  public Value layerNorm(Value x, Value gain, Value bias) {
    int width = shape(x)[1];
    Value average = constant(Tensor.filled(1f / width, width, 1));
    Value centred = add(x, matmul(matmul(x, average), constant(Tensor.filled(-1, 1, width))));
    Value variance = matmul(multiply(centred, centred), average);
    Value precision =
        value(graph.math.sqrt(variable(variance).add(LAYER_NORM_EPSILON)).rdiv(1), shape(variance));
    Value scaled = multiply(centred, matmul(precision, reshape(gain, 1, width)));
    return add(scaled, everyRow(bias, shape(x)[0]));
  }

  @Override
  public Value reshape(Value x, int... shape) {
    int rest = Tensor.size(shape(x)) / Math.abs(Tensor.size(shape));
    int[] known = Arrays.stream(shape).map(length -> length < 0 ? rest : length).toArray();
    return value(graph.reshape(variable(x), Tensor.longs(known)), known);
  }

  @Override
  public Value transpose(Value x, int... axes) {
    return value(
        graph.permute(variable(x), axes),
        Arrays.stream(axes).map(axis -> shape(x)[axis]).toArray());
  }

  @Override
  public Value gather(Value x, int[] rows) {
    Tensor oneHot = Tensor.zeros(rows.length, shape(x)[0]);
    for (int i = 0; i < rows.length; i++) {
      oneHot.values()[i * shape(x)[0] + rows[i]] = 1;
    }
    return matmul(constant(oneHot), x);
  }

  @Override
  public Value slice(Value x, int from, int to) {
    int[] begin = new int[shape(x).length];
    int[] shape = shape(x).clone();
    begin[0] = from;
    shape[0] = to - from;
    return value(graph.slice(variable(x), begin, shape), shape);
  }

  private Value value(SDVariable variable, int... shape) {
    Value value = new Value(variable.name());
    shapes.put(value, shape);
    return value;
  }

  private Value everyRow(Value vector, int rows) {
    return matmul(constant(Tensor.filled(1, rows, 1)), reshape(vector, 1, -1));
  }

  private int[] broadcast(Value a, Value b) {
    int[] shape = new int[shape(a).length];
    Arrays.setAll(shape, axis -> Math.max(shape(a)[axis], shape(b)[axis]));
    return shape;
  }
}
