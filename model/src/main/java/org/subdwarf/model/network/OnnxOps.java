package org.subdwarf.model.network;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import onnx.Onnx.AttributeProto;
import onnx.Onnx.GraphProto;
import onnx.Onnx.ModelProto;
import onnx.Onnx.NodeProto;
import onnx.Onnx.OperatorSetIdProto;
import onnx.Onnx.TensorProto;
import onnx.Onnx.TensorShapeProto;
import onnx.Onnx.TypeProto;
import onnx.Onnx.ValueInfoProto;
import org.jspecify.annotations.Nullable;
import org.nd4j.shade.protobuf.CodedOutputStream;
import org.nd4j.shade.protobuf.UnsafeByteOperations;

/** Writes the network as an ONNX graph. */
final class OnnxOps implements Ops {
  private static final int IR_VERSION = 9;
  private static final int OPSET = 20;

  private final GraphProto.Builder graph = GraphProto.newBuilder().setName("SwinBayesNet");
  private final Parameters parameters;
  private int values;

  OnnxOps(Parameters parameters) {
    this.parameters = parameters;
  }

  /** The serialised model, in a direct buffer. */
  ByteBuffer model(Value output) {
    TypeProto.Builder type = TypeProto.newBuilder().setTensorType(floats());
    graph.addOutput(ValueInfoProto.newBuilder().setName(output.name()).setType(type));
    ModelProto model =
        ModelProto.newBuilder()
            .setIrVersion(IR_VERSION)
            .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(OPSET))
            .setGraph(graph)
            .build();
    ByteBuffer bytes = ByteBuffer.allocateDirect(model.getSerializedSize());
    try {
      CodedOutputStream out = CodedOutputStream.newInstance(bytes);
      model.writeTo(out);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return bytes.flip();
  }

  @Override
  public Value input(String name, int... shape) {
    TensorShapeProto.Builder lengths = TensorShapeProto.newBuilder();
    for (int length : shape) {
      lengths.addDim(TensorShapeProto.Dimension.newBuilder().setDimValue(length));
    }
    TypeProto.Builder type = TypeProto.newBuilder().setTensorType(floats().setShape(lengths));
    graph.addInput(ValueInfoProto.newBuilder().setName(name).setType(type));
    return new Value(name);
  }

  @Override
  public Value parameter(String name, int... shape) {
    return initialiser(name, parameters.get(name, shape));
  }

  @Override
  public Value constant(Tensor value) {
    return initialiser(newName(), value);
  }

  @Override
  public Value linear(Value x, Value weight, @Nullable Value bias) {
    return node(
        "Gemm",
        bias == null ? List.of(x, weight) : List.of(x, weight, bias),
        attribute("transB", AttributeProto.AttributeType.INT).setI(1));
  }

  @Override
  public Value matmul(Value a, Value b) {
    return node("MatMul", List.of(a, b));
  }

  @Override
  public Value add(Value a, Value b) {
    return node("Add", List.of(a, b));
  }

  @Override
  public Value multiply(Value a, Value b) {
    return node("Mul", List.of(a, b));
  }

  @Override
  public Value scale(Value x, float factor) {
    return factor == 1 ? x : multiply(x, constant(Tensor.filled(factor)));
  }

  @Override
  public Value sqrt(Value x) {
    return node("Sqrt", List.of(x));
  }

  @Override
  public Value gelu(Value x) {
    return node("Gelu", List.of(x));
  }

  @Override
  public Value softplus(Value x) {
    return node("Softplus", List.of(x));
  }

  @Override
  public Value softmax(Value x) {
    return node("Softmax", List.of(x));
  }

  @Override
  public Value layerNorm(Value x, Value gain, Value bias) {
    return node(
        "LayerNormalization",
        List.of(x, gain, bias),
        attribute("epsilon", AttributeProto.AttributeType.FLOAT).setF(LAYER_NORM_EPSILON));
  }

  @Override
  public Value reshape(Value x, int... shape) {
    return node("Reshape", List.of(x, integers(shape)));
  }

  @Override
  public Value transpose(Value x, int... axes) {
    return node(
        "Transpose",
        List.of(x),
        attribute("perm", AttributeProto.AttributeType.INTS).addAllInts(boxed(axes)));
  }

  @Override
  public Value gather(Value x, int[] rows) {
    return node("Gather", List.of(x, integers(rows)));
  }

  @Override
  public Value slice(Value x, int from, int to) {
    return node("Slice", List.of(x, integers(from), integers(to)));
  }

  private Value node(String type, List<Value> inputs, AttributeProto.Builder... attributes) {
    String name = newName();
    NodeProto.Builder node = NodeProto.newBuilder().setName(name).setOpType(type).addOutput(name);
    inputs.forEach(input -> node.addInput(input.name()));
    for (AttributeProto.Builder attribute : attributes) {
      node.addAttribute(attribute);
    }
    graph.addNode(node);
    return new Value(name);
  }

  private Value initialiser(String name, Tensor tensor) {
    graph.addInitializer(
        TensorProto.newBuilder()
            .setName(name)
            .setDataType(TensorProto.DataType.FLOAT_VALUE)
            .addAllDims(boxed(tensor.shape()))
            .setRawData(UnsafeByteOperations.unsafeWrap(tensor.bytes())));
    return new Value(name);
  }

  private Value integers(int... numbers) {
    String name = newName();
    graph.addInitializer(
        TensorProto.newBuilder()
            .setName(name)
            .setDataType(TensorProto.DataType.INT64_VALUE)
            .addDims(numbers.length)
            .addAllInt64Data(boxed(numbers)));
    return new Value(name);
  }

  private String newName() {
    return "v" + values++;
  }

  private static TypeProto.Tensor.Builder floats() {
    return TypeProto.Tensor.newBuilder().setElemType(TensorProto.DataType.FLOAT_VALUE);
  }

  private static AttributeProto.Builder attribute(String name, AttributeProto.AttributeType type) {
    return AttributeProto.newBuilder().setName(name).setType(type);
  }

  private static List<Long> boxed(int[] numbers) {
    return Arrays.stream(numbers).asLongStream().boxed().toList();
  }
}
