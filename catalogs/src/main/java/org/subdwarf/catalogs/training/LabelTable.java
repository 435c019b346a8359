package org.subdwarf.catalogs.training;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.sample.LabelledStar;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** The stars of a table with a {@code label} column, and the split that each belongs to. */
final class LabelTable {
  private static final Map<String, StarClass> LABELS = labels();

  /** A label gets less weight when training holds over twice validation's share of it. */
  private static final double SURPLUS = 2;

  private static final int ENOUGH_TO_COMPARE = 100;

  private final Path file;
  private final StarTable table;
  private final Map<String, Integer> columns = new HashMap<>();
  private final List<LabelledStar> stars = new ArrayList<>();
  private final List<Split> splits = new ArrayList<>();

  /**
   * Reads every row.
   *
   * @param splitSeed shuffles the stars, if there is no {@code split} column
   * @param simulated whether the stars are made up. They then get no positions, or a real star that
   *     lies at one would count as {@code in_training}.
   */
  LabelTable(Path file, StarTable table, long splitSeed, boolean simulated) throws IOException {
    this.file = file;
    this.table = table;
    for (int c = 0; c < table.getColumnCount(); c++) {
      columns.putIfAbsent(table.getColumnInfo(c).getName().toLowerCase(Locale.ROOT), c);
    }
    require("label");
    List<Target> targets = UserTable.describingStamps(table, positionColumns()).targets();
    for (int row = 0; row < table.getRowCount(); row++) {
      Target target = targets.get(row);
      stars.add(star(row, simulated ? null : target.position(), target.gaia().astrometry()));
      splits.add(columns.containsKey("split") ? split(row) : Split.TRAIN);
    }
    if (!columns.containsKey("split")) {
      deal(splitSeed);
    }
    lightenSurplus();
  }

  /** Throws InputException unless every star has five magnitudes. */
  void requireMagnitudes() {
    for (Band band : Band.values()) {
      require(band.letter());
      for (int row = 0; row < stars.size(); row++) {
        double magnitude = stars.get(row).magnitudes()[band.ordinal()];
        if (!(magnitude > 5 && magnitude < 30)) {
          throw bad(row, band.letter(), magnitude, "an SDSS magnitude, from 5 to 30");
        }
      }
    }
  }

  int[] rows(Split split) {
    return IntStream.range(0, splits.size()).filter(row -> splits.get(row) == split).toArray();
  }

  List<LabelledStar> stars(Split split) {
    return Arrays.stream(rows(split)).mapToObj(stars::get).toList();
  }

  /** The sizes of the splits, in words. */
  String counts() {
    return String.format(
        Locale.ROOT,
        "%,d for training, %,d for validation and %,d for testing",
        rows(Split.TRAIN).length,
        rows(Split.VALIDATION).length,
        rows(Split.TEST).length);
  }

  private static Map<String, StarClass> labels() {
    Map<String, StarClass> labels = new LinkedHashMap<>();
    for (StarClass starClass : StarClass.values()) {
      labels.put(starClass.key(), starClass);
    }
    labels.put("wd", StarClass.WHITE_DWARF);
    labels.put("o", StarClass.O_STAR);
    for (String cool : List.of("b", "bhb", "a", "f", "gkm", "qso", "galaxy")) {
      labels.put(cool, StarClass.OTHER);
    }
    return labels;
  }

  /** A cube from {@code cutout} says where each stamp was cut, however its table named the star. */
  private ColumnChoice positionColumns() {
    return columns.containsKey("stamp_ra") && columns.containsKey("stamp_dec")
        ? new ColumnChoice("stamp_ra", "stamp_dec", null, null)
        : ColumnChoice.GUESS;
  }

  private LabelledStar star(int row, @Nullable SkyPosition position, Astrometry astrometry)
      throws IOException {
    String subtype = word(row, "label");
    StarClass label = LABELS.get(subtype);
    if (label == null) {
      throw bad(row, "label", subtype, "one of " + String.join(", ", LABELS.keySet()));
    }
    double[] magnitudes = new double[Stamp.BANDS];
    for (Band band : Band.values()) {
      magnitudes[band.ordinal()] = number(row, band.letter());
    }

    return new LabelledStar(
        label,
        subtype,
        1,
        position == null ? Double.NaN : position.raDeg(),
        position == null ? Double.NaN : position.decDeg(),
        astrometry,
        magnitudes,
        number(row, "ebv"));
  }

  private Split split(int row) throws IOException {
    String word = word(row, "split");
    return Arrays.stream(Split.values())
        .filter(split -> split.key().equals(word))
        .findFirst()
        .orElseThrow(() -> bad(row, "split", word, "train, validation or test"));
  }

  /** Each label is split 6:2:2 by itself. */
  private void deal(long seed) {
    List<Integer> order = new ArrayList<>(IntStream.range(0, stars.size()).boxed().toList());
    Collections.shuffle(order, new Random(seed));
    Map<String, Integer> dealt = new HashMap<>();
    for (int row : order) {
      splits.set(row, Split.dealt(dealt.merge(stars.get(row).subtype(), 1, Integer::sum) - 1));
    }
  }

  /** Extra stars of a label may teach its colours, but must not shift the odds of subdwarfs. */
  private void lightenSurplus() {
    Map<String, Long> train = census(Split.TRAIN);
    Map<String, Long> validation = census(Split.VALIDATION);
    String subdwarf = StarClass.HOT_SUBDWARF.key();
    double usual =
        (double) train.getOrDefault(subdwarf, 0L) / validation.getOrDefault(subdwarf, 0L);
    for (int row : rows(Split.TRAIN)) {
      LabelledStar star = stars.get(row);
      long heldOut = validation.getOrDefault(star.subtype(), 0L);
      double surplus = train.getOrDefault(star.subtype(), 0L) / (usual * heldOut);
      if (heldOut >= ENOUGH_TO_COMPARE && surplus > SURPLUS && Double.isFinite(surplus)) {
        stars.set(row, star.weighted(1 / surplus));
      }
    }
  }

  private Map<String, Long> census(Split split) {
    return stars(split).stream()
        .collect(Collectors.groupingBy(LabelledStar::subtype, Collectors.counting()));
  }

  private void require(String column) {
    if (!columns.containsKey(column)) {
      throw new InputException(
          file
              + " has no column \""
              + column
              + "\". Its columns are "
              + String.join(", ", new TreeSet<>(columns.keySet()))
              + ".");
    }
  }

  private String word(int row, String column) throws IOException {
    Integer index = columns.get(column);
    Object cell = index == null ? null : table.getCell(row, index);
    return Objects.toString(cell, "").strip().toLowerCase(Locale.ROOT);
  }

  private double number(int row, String column) throws IOException {
    String word = word(row, column);
    try {
      return word.isEmpty() || word.equals("nan") ? Double.NaN : Double.parseDouble(word);
    } catch (NumberFormatException e) {
      throw bad(row, column, word, "a number");
    }
  }

  private InputException bad(int row, String column, Object value, String expected) {
    return new InputException(
        String.format(
            Locale.ROOT,
            "Row %d of %s has \"%s\" in column %s; expected %s. Mend or remove the row.",
            row + 1,
            file,
            value,
            column,
            expected));
  }
}
