package org.subdwarf.vo.samp;

/** The standard SAMP message types that are used here. */
public final class MTypes {
  public static final String PING = "samp.app.ping";
  public static final String PROGRESS = "samp.msg.progress";
  public static final String LOAD_VOTABLE = "table.load.votable";
  public static final String LOAD_FITS = "table.load.fits";
  public static final String SELECT_ROWS = "table.select.rowList";
  public static final String HIGHLIGHT_ROW = "table.highlight.row";
  public static final String POINT_AT_SKY = "coord.pointAt.sky";

  private MTypes() {}
}
