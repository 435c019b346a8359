package org.subdwarf.model.classify;

/**
 * What a model file says of itself.
 *
 * @param hash identifies the file, and is recorded with every result
 * @param card the model card, in Markdown
 * @param stage1Limits the 95th percentiles of the high-confidence rule, fixed on validation data
 */
public record ModelInfo(
    String name,
    String hash,
    String card,
    Uncertainties stage1Limits,
    Uncertainties stage2Limits) {}
