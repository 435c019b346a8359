package uk.ac.starlink.topcat;

import java.util.BitSet;

public class BitsRowSubset extends RowSubset {
  public BitsRowSubset(String name, BitSet rows) {}

  @Override
  public native String getName();

  @Override
  public native boolean isIncluded(long row);
}
