package org.subdwarf.model.classify;

/** The diagonal of Eq. 20 for the predicted class, under Eq. 21 (softmax) and 22 (softplus). */
public record Uncertainties(
    double aleatoricSoftmax,
    double epistemicSoftmax,
    double aleatoricSoftplus,
    double epistemicSoftplus) {
  public boolean within(Uncertainties limits) {
    return aleatoricSoftmax <= limits.aleatoricSoftmax
        && epistemicSoftmax <= limits.epistemicSoftmax
        && aleatoricSoftplus <= limits.aleatoricSoftplus
        && epistemicSoftplus <= limits.epistemicSoftplus;
  }
}
