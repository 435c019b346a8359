package org.subdwarf.catalogs.runs;

import java.nio.file.Path;
import java.nio.file.attribute.FileTime;

/** A run's results as a Parquet file. It differs from an earlier one if they were written again. */
public record ResultFile(String runId, Path path, FileTime written) {}
