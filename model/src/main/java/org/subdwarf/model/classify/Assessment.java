package org.subdwarf.model.classify;

import org.jspecify.annotations.Nullable;
import org.subdwarf.model.stamp.Inspection;

/** A stamp's checks and its score, which is null unless the inspection's status is OK. */
public record Assessment(Inspection inspection, @Nullable Score score) {}
