package org.subdwarf.vo.uws;

/** The phases that jobs have here (UWS 1.1, section 2.1.3). */
enum Phase {
  PENDING,
  QUEUED,
  EXECUTING,
  COMPLETED,
  ERROR,
  ABORTED;

  boolean isActive() {
    return compareTo(EXECUTING) <= 0;
  }
}
