package org.subdwarf.model.network;

import java.util.Arrays;
import java.util.Map;
import org.subdwarf.model.InputException;

/** Gives a network its weights, by their names in the authors' PyTorch state dict. */
public interface Parameters {
  Tensor get(String name, int... shape);

  /** Looks weights up, and refuses those that are missing or of another shape. */
  static Parameters of(Map<String, Tensor> weights) {
    return (name, shape) -> {
      Tensor tensor = weights.get(name);
      if (tensor == null || !Arrays.equals(tensor.shape(), shape)) {
        throw new InputException(
            "These are not SwinBayesNet's weights: %s should have the shape %s, but %s."
                .formatted(
                    name,
                    Arrays.toString(shape),
                    tensor == null ? "is missing" : "has " + Arrays.toString(tensor.shape())));
      }
      return tensor;
    };
  }
}
