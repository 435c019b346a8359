package org.subdwarf.model.network;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.nd4j.autodiff.loss.LossReduce;
import org.nd4j.autodiff.samediff.SDVariable;
import org.nd4j.autodiff.samediff.SameDiff;
import org.nd4j.linalg.factory.Nd4j;

/** A classifying network and its gradients, in SameDiff. For one thread at a time. */
public final class SameDiffNetwork implements AutoCloseable {
  /** The input of shape [batch, classes] that holds the one-hot labels. */
  public static final String LABELS = "labels";

  /** The mean cross-entropy of a batch (Eq. 11), and its gradient for each weight. */
  public record Gradient(double loss, Map<String, float[]> byWeight) {}

  private final Map<String, Tensor> weights;
  private final Map<String, String> gradientNames = new LinkedHashMap<>();
  private final String loss;
  private final Schedule schedule;

  public SameDiffNetwork(Parameters parameters, Definition logits) {
    SameDiff graph = newGraph();
    SameDiffOps ops = new SameDiffOps(graph, parameters);
    Value output = logits.build(ops);
    SDVariable labels = ops.variable(ops.input(LABELS, ops.shape(output)));
    weights = ops.weights();
    loss =
        graph
            .loss
            .softmaxCrossEntropy(labels, ops.variable(output), null, LossReduce.MEAN_BY_WEIGHT, 0)
            .name();
    graph.setLossVariables(loss);
    differentiate(graph);
    weights.keySet().forEach(name -> gradientNames.put(name, graph.grad(name).name()));
    List<String> wanted = new ArrayList<>(gradientNames.values());
    wanted.add(loss);
    schedule = new Schedule(graph.getFunction("grad"), wanted);
  }

  /** Runs a network forwards, once. */
  public static Tensor output(
      Parameters parameters, Definition definition, Map<String, Tensor> inputs) {
    SameDiff graph = newGraph();
    SameDiffOps ops = new SameDiffOps(graph, parameters);
    Value output = definition.build(ops);
    try (Schedule forwards = new Schedule(graph, List.of(output.name()))) {
      inputs.forEach((name, tensor) -> forwards.write(name, tensor.values()));
      forwards.run();
      return new Tensor(ops.shape(output), forwards.read(output.name()));
    }
  }

  /** The tensors that {@link Parameters} gave, by name. */
  public Map<String, Tensor> weights() {
    return weights;
  }

  /** Takes in changes to the values of the {@link #weights}. */
  public void reload() {
    weights.forEach((name, tensor) -> schedule.write(name, tensor.values()));
  }

  /** The inputs must include the {@link #LABELS}. */
  public Gradient gradient(Map<String, Tensor> inputs) {
    inputs.forEach((name, tensor) -> schedule.write(name, tensor.values()));
    schedule.run();
    Map<String, float[]> gradients = new LinkedHashMap<>();
    gradientNames.forEach((weight, name) -> gradients.put(weight, schedule.read(name)));
    return new Gradient(schedule.read(loss)[0], gradients);
  }

  @Override
  public void close() {
    schedule.close();
  }

  private static SameDiff newGraph() {
    // ND4J's own threads wait for each other by spinning, which is ruinous on a busy machine.
    Nd4j.getEnvironment().setMaxThreads(1);
    Nd4j.getEnvironment().setMaxMasterThreads(1);
    Nd4j.factory().blas().setMaxThreads(1);
    return SameDiff.create();
  }

  /** SameDiff prints a line for each operation that it differentiates, and has no switch for it. */
  private static synchronized void differentiate(SameDiff graph) {
    PrintStream out = System.out;
    System.setOut(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8));
    try {
      graph.createGradFunction();
    } finally {
      System.setOut(out);
    }
  }
}
