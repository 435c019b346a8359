package org.subdwarf.catalogs.runs;

import org.subdwarf.catalogs.results.Funnel;

/**
 * A run at one moment.
 *
 * @param message what it is doing, or why it failed; may be empty
 * @param published whether its results are in TAP now
 */
public record Run(Plan plan, RunState state, String message, Funnel funnel, boolean published) {
  public String id() {
    return plan.id();
  }

  /** From 0 to 1. */
  public double fractionDone() {
    return state == RunState.DONE ? 1 : funnel.done() / Math.max(1.0, funnel.selected());
  }

  /** Whether resuming it has anything to do. */
  public boolean resumable() {
    return !state.active()
        && (state != RunState.DONE || funnel.unavailable() + funnel.unchecked() > 0);
  }
}
