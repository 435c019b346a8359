package uk.ac.starlink.topcat;

import org.jspecify.annotations.Nullable;

public abstract class TopcatEvent {
  /** Not final here, so that its value is read from TOPCAT and not compiled in. */
  public static int ROW;

  public abstract TopcatModel getModel();

  public abstract int getCode();

  public abstract @Nullable Object getDatum();
}
