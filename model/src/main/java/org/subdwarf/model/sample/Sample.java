package org.subdwarf.model.sample;

/**
 * Labelled stars, split three ways.
 *
 * @param description what is real and what is rendered, for the model card
 */
public record Sample(Examples train, Examples validation, Examples test, String description) {}
