package org.subdwarf.catalogs.tables;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.tables.Columns.Column;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.votable.VOStarTable;

/** Where a table keeps its right ascensions and declinations. */
record PositionColumns(Axis ra, Axis dec) {
  private static final double SAME_STAR_DEG = 3 / 3600.0;
  private static final Pattern NOT_A_COORDINATE =
      Pattern.compile("(?i).*(err|sig|pm|unc|corr|off|diff|min|max|std|rms|var|^e_|^d_|_e$).*");
  private static final String NAME_THEM =
      " Say which are the RA and Dec columns (on the command line, --ra-column and --dec-column).";

  /** One coordinate of each row, with the size of the unit that a plain number is in. */
  record Axis(String name, IntFunction<@Nullable Object> cells, double unitDeg) {
    static Axis of(Column column) {
      double unitDeg = Angles.unitDeg(Quantity.unit(column.info()));
      return new Axis(column.name(), column::cell, Double.isNaN(unitDeg) ? 1 : unitDeg);
    }
  }

  /** Throws InputException if the table has several positions that disagree. */
  static Optional<PositionColumns> find(Columns columns, ColumnChoice choice) {
    List<Column> ras = candidates(columns, choice.ra(), Quantity.RA, "ra");
    List<Column> decs = candidates(columns, choice.dec(), Quantity.DEC, "dec?");
    if (ras.isEmpty() || decs.isEmpty()) {
      if (choice.ra() != null || choice.dec() != null) {
        throw new InputException("Only one coordinate was found. " + columns.list() + NAME_THEM);
      }
      return inParts(columns);
    }
    PositionColumns first = new PositionColumns(Axis.of(ras.getFirst()), Axis.of(decs.getFirst()));
    for (int i = 1; i < Math.max(ras.size(), decs.size()); i++) {
      PositionColumns other =
          new PositionColumns(
              Axis.of(ras.get(Math.min(i, ras.size() - 1))),
              Axis.of(decs.get(Math.min(i, decs.size() - 1))));
      if (IntStream.range(0, columns.rowCount()).anyMatch(row -> first.differs(other, row))) {
        throw new InputException(
            "The table has more than one position: " + first + ", and " + other + "." + NAME_THEM);
      }
    }
    first.checkHours(columns.rowCount());
    return Optional.of(first);
  }

  /** Whether a column holds coordinates for an old equinox, which lie up to a degree away. */
  static boolean isOldEquinox(Column column) {
    Object system = column.info().getAuxDatumValue(VOStarTable.COOSYS_SYSTEM_INFO, String.class);
    return "eq_FK4".equals(system) || column.name().matches(".*(1950|1900|1875|1855).*");
  }

  boolean isBlank(int row) {
    return Cells.text(ra.cells().apply(row)).isEmpty()
        && Cells.text(dec.cells().apply(row)).isEmpty();
  }

  @Nullable SkyPosition position(int row) {
    double raDeg = Angles.raDeg(ra.cells().apply(row), ra.unitDeg());
    double decDeg = Angles.decDeg(dec.cells().apply(row), dec.unitDeg());
    return Angles.onSky(raDeg, decDeg) ? new SkyPosition(raDeg, decDeg) : null;
  }

  /** Why a row has no position. */
  String fault(int row) {
    return "%s %s, %s %s is not a position: RA runs from 0 to 360 degrees, and Dec from -90 to 90."
        .formatted(
            ra.name(), Cells.quote(ra.cells().apply(row)),
            dec.name(), Cells.quote(dec.cells().apply(row)));
  }

  @Override
  public String toString() {
    return Cells.quote(ra.name()) + " with " + Cells.quote(dec.name());
  }

  private static List<Column> candidates(
      Columns columns, @Nullable String chosen, Quantity quantity, String word) {
    if (chosen != null) {
      Column column = columns.named(chosen);
      if (isOldEquinox(column)) {
        throw new InputException(
            "The column "
                + Cells.quote(chosen)
                + " is for an old equinox. Convert it to ICRS or J2000.");
      }
      return List.of(column);
    }
    List<Column> current = columns.all().stream().filter(column -> !isOldEquinox(column)).toList();
    List<Integer> best = quantity.bestOf(current.stream().map(Column::info).toList());
    if (!best.isEmpty()) {
      return best.stream().map(current::get).toList();
    }
    // Such as ra_gaia or obj_dec, as a join leaves them.
    Pattern within = Pattern.compile("(?i)(.*[\\W_])?" + word + "(j2000|deg)?([\\W_\\d].*)?");
    return current.stream()
        .filter(column -> within.matcher(column.name()).matches())
        .filter(column -> !NOT_A_COORDINATE.matcher(column.name()).matches())
        .toList();
  }

  /** The seven columns of a journal's machine-readable table. */
  private static Optional<PositionColumns> inParts(Columns columns) {
    List<Column> parts =
        Stream.of("RAh", "RAm", "RAs", "DE-", "DEd", "DEm", "DEs")
            .flatMap(name -> columns.exact(name).stream())
            .toList();
    if (parts.size() < 7) {
      return Optional.empty();
    }
    IntFunction<String> sign = row -> Objects.toString(parts.get(3).cell(row), "").strip();
    return Optional.of(
        new PositionColumns(
            new Axis("RA", row -> joined(parts.subList(0, 3), row), 1),
            new Axis(
                "DE", row -> Cells.tidy(sign.apply(row)) + joined(parts.subList(4, 7), row), 1)));
  }

  private static String joined(List<Column> parts, int row) {
    return parts.stream().map(part -> part.text(row)).collect(Collectors.joining(" "));
  }

  private boolean differs(PositionColumns other, int row) {
    SkyPosition mine = position(row);
    SkyPosition theirs = other.position(row);
    return theirs != null && (mine == null || mine.separationDeg(theirs) > SAME_STAR_DEG);
  }

  /** Refuses a column in which some rows would pass for hours that are not. */
  private void checkHours(int rowCount) {
    List<String> texts =
        IntStream.range(0, rowCount)
            .mapToObj(row -> ra.cells().apply(row) instanceof String text ? Cells.text(text) : "")
            .filter(Angles::isSexagesimal)
            .toList();
    List<String> times =
        texts.stream().filter(text -> text.matches("\\d\\d:\\d\\d[.,]\\d")).toList();
    if (!times.isEmpty() && times.size() * 2 >= rowCount) {
      throw new InputException(
          ("The column %s has values such as %s. A spreadsheet writes a time so, without its hours; as hours and minutes it is too"
                  + " coarse to tell a star. Format the column as text, or as hh:mm:ss.00, and save it again.")
              .formatted(Cells.quote(ra.name()), Cells.quote(times.getFirst())));
    }
    List<String> pastMidnight = texts.stream().filter(text -> Angles.raDeg(text, 1) > 360).toList();
    if (pastMidnight.size() > 1 && pastMidnight.size() * 2 >= rowCount) {
      throw new InputException(
          "The column %s has values past 24 hours, such as %s. If they are degrees, write them as decimals."
              .formatted(Cells.quote(ra.name()), Cells.quote(pastMidnight.getFirst())));
    }
  }
}
