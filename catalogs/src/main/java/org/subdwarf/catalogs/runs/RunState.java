package org.subdwarf.catalogs.runs;

/** Where a run stands. */
public enum RunState {
  QUEUED,
  SELECTING,
  MATCHING,
  CLASSIFYING,
  /** Waiting for a service to come back. */
  WAITING,
  /** Every target has a row, though some may be unavailable. */
  DONE,
  FAILED,
  CANCELLED,
  /** Its process ended under it. */
  INTERRUPTED;

  public boolean active() {
    return compareTo(DONE) < 0;
  }
}
