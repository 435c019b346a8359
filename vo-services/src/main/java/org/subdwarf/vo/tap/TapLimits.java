package org.subdwarf.vo.tap;

import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.uws.JobLimits;

/**
 * What a TAP service allows.
 *
 * @param maxRows in a result, with or without MAXREC
 * @param requestBytes as sent, with all uploads
 * @param upload for each table, once unpacked
 */
public record TapLimits(long maxRows, long requestBytes, TableLimits upload, JobLimits jobs) {}
