package org.subdwarf.model.gaia;

/** The four accounts of a star, with their probabilities once its parallax is known. */
public record Posterior(double subdwarf, double whiteDwarf, double luminousHot, double notHot) {}
