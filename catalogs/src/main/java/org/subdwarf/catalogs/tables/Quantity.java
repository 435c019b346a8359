package org.subdwarf.catalogs.tables;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import uk.ac.starlink.table.ColumnInfo;

/** What a user's column may hold, and the names and UCDs that it goes by, likeliest first. */
enum Quantity {
  RA(
      "pos.eq.ra",
      "ra raj2000 raicrs radeg ra2000 rightascension alpha alphaj2000 radegrees rahms rarad rahours"),
  DEC(
      "pos.eq.dec",
      "dec dej2000 decj2000 deicrs decicrs dedeg decdeg dec2000 de2000 de decl declination delta"
          + " deltaj2000 decdegrees decdms dedms decrad derad"),
  /** Both coordinates in one cell. */
  POSITION("", "coordinates coords coord position radec radecj2000 coord1"),
  SOURCE_ID(
      "",
      "gaiadr3sourceid gaiadr3id gaiadr3 dr3sourceid sourceiddr3 gaiaedr3sourceid gaiaedr3id gaiaedr3"
          + " gaiasourceid gaiaid sourceid gaia dr3name edr3name source designation"),
  NAME(
      "meta.id",
      "name mainid objectname targetname starname objname object target star identifier designation"
          + " simbadname sdssname sdss source id"),
  PARALLAX("pos.parallax pos.parallax.trig", "parallax plx gaiaparallax plxvalue parallaxmas"),
  PARALLAX_ERROR(
      "stat.error;pos.parallax stat.error;pos.parallax.trig",
      "parallaxerror eplx plxerr plxerror parallaxerr eparallax gaiaparallaxerror"),
  G_MAG("", "photgmeanmag gaiagmag gaiag ggaia gmaggaia"),
  RUWE("", "ruwe gaiaruwe"),
  PM_RA("pos.pm;pos.eq.ra", "pmra pmracosdec gaiapmra"),
  PM_DEC("pos.pm;pos.eq.dec", "pmdec pmde gaiapmdec"),
  BP_RP("", "bprp gaiabprp"),
  RUN("", "run"),
  CAMCOL("", "camcol"),
  FIELD("", "field");

  private static final Pattern BRACKETS = Pattern.compile("[(\\[]([^)\\]]*)[)\\]]");

  private final List<String> ucds;
  private final List<String> names;

  Quantity(String ucds, String names) {
    this.ucds = ucds.isEmpty() ? List.of() : List.of(ucds.split(" "));
    this.names = List.of(names.split(" "));
  }

  /** A column's name in lower case, without punctuation or a unit in brackets. */
  static String key(String name) {
    return BRACKETS
        .matcher(name)
        .replaceAll("")
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9]", "");
  }

  /** Whether a cell reads as the name of a column that we look for. */
  static boolean isKnownName(String cell) {
    String key = key(cell);
    return Stream.of(values()).anyMatch(quantity -> quantity.names.contains(key));
  }

  /** The column's declared unit, or else what its name has in brackets or at its end. */
  static String unit(ColumnInfo column) {
    if (column.getUnitString() != null && !column.getUnitString().isBlank()) {
      return column.getUnitString().strip();
    }
    Matcher brackets = BRACKETS.matcher(column.getName());
    String unit = "";
    while (brackets.find()) {
      unit = brackets.group(1);
    }
    return unit.isEmpty() ? column.getName().replaceFirst("(?i)^(.*[_ ]|ra|dec?)", "") : unit;
  }

  /** Lower is likelier; -1 if the column is not this quantity. */
  int rank(ColumnInfo column) {
    String ucd = Objects.requireNonNullElse(column.getUCD(), "").toLowerCase(Locale.ROOT).strip();
    if (ucds.contains(ucd.replace(";meta.main", "")) && ucd.endsWith(";meta.main")) {
      return 0;
    }
    int byName = names.indexOf(key(column.getName()));
    if (byName >= 0) {
      return 1 + byName;
    }
    return ucds.contains(ucd) ? 1 + names.size() : -1;
  }

  /** The indexes of the columns that fit best. */
  List<Integer> bestOf(List<ColumnInfo> columns) {
    TreeMap<Integer, List<Integer>> byRank =
        IntStream.range(0, columns.size())
            .boxed()
            .collect(
                Collectors.groupingBy(
                    i -> rank(columns.get(i)), TreeMap::new, Collectors.toList()));
    byRank.remove(-1);
    return byRank.isEmpty() ? List.of() : byRank.firstEntry().getValue();
  }
}
