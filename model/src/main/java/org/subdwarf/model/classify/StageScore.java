package org.subdwarf.model.classify;

/**
 * One stage's answer. Class 0 is "hot" in stage 1 and "subdwarf" in stage 2.
 *
 * @param probabilities for each class, the mean over the passes
 * @param passes the probabilities of each pass, indexed by pass and then class
 */
public record StageScore(double[] probabilities, float[][] passes, Uncertainties uncertainties) {}
