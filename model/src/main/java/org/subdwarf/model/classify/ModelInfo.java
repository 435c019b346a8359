package org.subdwarf.model.classify;

import java.util.List;

/**
 * What a model file says of itself.
 *
 * @param hash the first 16 digits of the file's SHA-256, which are recorded with every result
 * @param card the model card, in Markdown
 * @param stage1Limits the 95th percentiles of the high-confidence rule, fixed on validation data
 * @param bands the letters of the bands that it reads
 */
public record ModelInfo(
    String name,
    String hash,
    String card,
    Uncertainties stage1Limits,
    Uncertainties stage2Limits,
    String bands,
    List<LearningCurve> curves) {}
