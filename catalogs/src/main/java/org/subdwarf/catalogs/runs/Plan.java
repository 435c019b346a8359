package org.subdwarf.catalogs.runs;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.model.classify.Uncertainties;

/**
 * What a run was asked to do, and with what: its provenance. It never changes.
 *
 * @param id sorts by age
 * @param selection null for a user's own list
 * @param adql the selection's queries
 * @param stage1Limits the model's uncertainty limits for high confidence
 * @param version of Subdwarf
 */
public record Plan(
    String id,
    String title,
    String owner,
    Instant created,
    @Nullable Selection selection,
    List<String> adql,
    String archiveKey,
    String archive,
    boolean simulated,
    String modelName,
    String modelHash,
    double candidateThreshold,
    Uncertainties stage1Limits,
    Uncertainties stage2Limits,
    String version) {}
