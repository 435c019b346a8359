package org.subdwarf.catalogs.star;

import org.subdwarf.model.stamp.Status;

/** Why a star has no score, with the particulars in words. */
public record Failure(Status status, String reason) {}
