package org.subdwarf.vo.db;

import java.time.Duration;

/** What one query may cost before it is stopped. */
public record QueryLimits(Duration time, long memoryBytes) {}
