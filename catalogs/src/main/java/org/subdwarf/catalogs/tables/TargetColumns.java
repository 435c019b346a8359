package org.subdwarf.catalogs.tables;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.Columns.Column;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** Tells which star each row means: by its position, or else its Gaia id, or else its name. */
final class TargetColumns {
  private final Columns columns;
  private final Optional<PositionColumns> positions;
  private final Optional<Column> combined;
  private final Optional<Column> names;
  private final Optional<Column> surplus;
  private final GaiaColumns gaia;
  private final List<Column> field;

  TargetColumns(StarTable table, ColumnChoice choice) {
    Columns all = new Columns(table);
    columns = all;
    positions = PositionColumns.find(all, choice);
    combined = positions.isPresent() ? Optional.empty() : all.find(Quantity.POSITION);
    names = choice.name() != null ? Optional.of(all.named(choice.name())) : all.find(Quantity.NAME);
    surplus = all.exact(TextTable.SURPLUS_COLUMN);
    gaia = new GaiaColumns(all, choice.sourceId());
    field =
        Stream.of(Quantity.RUN, Quantity.CAMCOL, Quantity.FIELD)
            .flatMap(quantity -> all.find(quantity).stream())
            .toList();
  }

  /** Throws InputException if nothing in the table can tell which stars it means. */
  void requireIdentity() {
    if (positions.isPresent() || combined.isPresent()) {
      return;
    }
    int rows = columns.rowCount();
    boolean hasIds =
        gaia.ids().isPresent()
            && (rows == 0
                || IntStream.range(0, rows).anyMatch(row -> gaia.source(row).sourceId() != null));
    if (hasIds) {
      return;
    }
    // With coordinates that we cannot use, the names are likely to be the user's own labels.
    Optional<Column> unused =
        columns.all().stream()
            .filter(c -> Quantity.RA.rank(c.info()) >= 0 || Quantity.DEC.rank(c.info()) >= 0)
            .findFirst();
    if (unused.isEmpty() && names.isPresent() && (rows == 0 || namesSomeStar(names.get()))) {
      return;
    }
    OptionalInt rounded = IntStream.range(0, rows).filter(gaia::isRounded).findFirst();
    if (rounded.isPresent()) {
      throw new InputException(roundedId(rounded.getAsInt()));
    }
    String cause =
        columns.all().stream().anyMatch(PositionColumns::isOldEquinox)
            ? "The table's coordinates are for an old equinox; convert them to ICRS or J2000. "
            : unused.isPresent()
                ? "The table has only one coordinate, " + Cells.quote(unused.get().name()) + ". "
                : "The table has no RA and Dec, Gaia DR3 ids or names that could be recognised. ";
    throw new InputException(
        cause
            + columns.list()
            + " Say which to use (on the command line, --ra-column and --dec-column, --id-column or --name-column), or call them ra and dec, source_id or name.");
  }

  /** A failed target if the row is bad, or if it names no star and one is required. */
  Target target(int row, boolean required) {
    Target target = Target.UNKNOWN;
    if (surplus.isPresent() && !surplus.get().text(row).isEmpty()) {
      return target.failed(
          Status.BAD_POSITION,
          "The row has more values than the header has columns. Put quotes around a value that"
              + " holds the separator.");
    }
    String name = names.map(column -> column.text(row)).orElse("");
    target = withField(target.withGaia(gaia.source(row)), row);
    target = name.isEmpty() ? target : target.withName(name);
    if (positions.isPresent() && !positions.get().isBlank(row)) {
      SkyPosition position = positions.get().position(row);
      if (position != null) {
        return target.withPosition(position);
      }
      return required ? target.failed(Status.BAD_POSITION, positions.get().fault(row)) : target;
    }
    String query = combined.map(column -> column.text(row)).orElse("");
    if (query.isEmpty() && (target.gaia().sourceId() != null || !required)) {
      return target;
    }
    if (query.isEmpty() && name.isEmpty()) {
      return target.failed(
          Status.BAD_POSITION,
          gaia.isRounded(row) ? roundedId(row) : "The row has no position, Gaia DR3 id or name.");
    }
    return merged(target, StarQuery.parseRow(query.isEmpty() ? name : query));
  }

  private boolean namesSomeStar(Column column) {
    return column.name().equals(TextTable.LINES_COLUMN)
        || IntStream.range(0, columns.rowCount())
            .anyMatch(row -> StarQuery.parseRow(column.text(row)).failure() == null);
  }

  private String roundedId(int row) {
    Column ids = gaia.ids().orElseThrow();
    return "The Gaia ids in %s are rounded, as in %s. %s"
        .formatted(Cells.quote(ids.name()), Cells.quote(ids.cell(row)), GaiaIds.REMEDY);
  }

  private static Target merged(Target row, Target typed) {
    GaiaSource own = row.gaia();
    Long id = own.sourceId() != null ? own.sourceId() : typed.gaia().sourceId();
    return new Target(
        typed.name() != null || typed.position() == null ? typed.name() : row.name(),
        typed.position(),
        row.field(),
        new GaiaSource(id, own.astrometry(), own.pmRaMasYr(), own.pmDecMasYr(), own.bpRp()),
        null,
        typed.failure(),
        false);
  }

  private Target withField(Target target, int row) {
    if (field.size() < 3) {
      return target;
    }
    int[] numbers = field.stream().mapToInt(column -> Cells.count(column.cell(row))).toArray();
    return IntStream.of(numbers).allMatch(number -> number > 0) && numbers[1] <= 6
        ? target.withField(new Field(numbers[0], numbers[1], numbers[2]))
        : target;
  }
}
