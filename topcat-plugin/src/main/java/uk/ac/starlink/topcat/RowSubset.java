package uk.ac.starlink.topcat;

public abstract class RowSubset {
  public abstract String getName();

  public abstract boolean isIncluded(long row);
}
