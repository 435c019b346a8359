package org.subdwarf.catalogs.novelty;

/**
 * The published catalogues. Each is small enough to fetch whole, so its columns need not be known
 * beforehand.
 */
public enum Published {
  CULPAN_KNOWN("culpan-known", "Culpan 2022"),
  GEIER_2020("geier-2020", "Geier 2020"),
  GEIER_2017("geier-2017", "Geier 2017"),
  CULPAN_CANDIDATES("culpan-candidates", "Culpan 2022 candidates"),
  WU_2025("wu-2025", "Wu 2025"),
  XUE_2008("xue-2008", "Xue 2008"),
  VICKERS_2021("vickers-2021", "Vickers 2021");

  private final String key;
  private final String title;

  Published(String key, String title) {
    this.key = key;
    this.title = title;
  }

  /** The setting that holds its VizieR query, or else its file. */
  public String setting() {
    return "catalogue." + key;
  }

  /** Whether a catalogue's setting holds a query, and not the path of a file. */
  public static boolean isQuery(String source) {
    return source.matches("(?is)SELECT\\s.*");
  }

  public String title() {
    return title;
  }
}
