package org.subdwarf.model.sample;

import java.util.Optional;

/** One split of a labelled sample. Safe for many threads. */
public interface Examples {
  /** The number of stars. */
  int size();

  /**
   * One view of a star, the same for the same arguments. A rendered sample draws new sky, seeing
   * and noise for each view. A cube gives its stamp as it is for view 0, and augmented for the
   * others.
   */
  Example get(int index, long view);

  /** The same stars, each behind added dust; empty for real stamps. */
  default Optional<Examples> reddened() {
    return Optional.empty();
  }
}
