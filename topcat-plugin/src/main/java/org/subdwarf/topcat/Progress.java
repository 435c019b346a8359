package org.subdwarf.topcat;

/** Hears how far a request has come. */
interface Progress {
  /** The percentage is negative where it is not known. */
  void report(String words, int percent);
}
