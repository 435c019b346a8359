package org.subdwarf.catalogs.tables;

import java.util.Objects;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.function.IntToDoubleFunction;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.tables.Columns.Column;
import org.subdwarf.model.gaia.Astrometry;

/** The Gaia ids, astrometry and photometry that a user's table has of its own. */
final class GaiaColumns {
  private static final double MAS_PER_DEG = 3.6e6;

  private final @Nullable Column ids;
  private final boolean zeroFilled;
  private final IntToDoubleFunction parallax;
  private final IntToDoubleFunction parallaxError;
  private final IntToDoubleFunction gMag;
  private final IntToDoubleFunction ruwe;
  private final IntToDoubleFunction pmRa;
  private final IntToDoubleFunction pmDec;
  private final IntToDoubleFunction bpRp;

  /** A value that no star has, such as -9999, stands for a missing one. */
  GaiaColumns(Columns columns, @Nullable String idColumn) {
    Column found =
        idColumn != null
            ? columns.named(idColumn)
            : columns
                .find(Quantity.SOURCE_ID)
                .filter(column -> !isEarlierRelease(column, columns))
                .orElse(null);
    ids = found;
    zeroFilled =
        found != null
            && GaiaIds.areZeroFilled(
                IntStream.range(0, columns.rowCount())
                    .mapToObj(row -> GaiaIds.parse(found.cell(row)))
                    .filter(Objects::nonNull)
                    .toList());
    parallax = inMas(columns.find(Quantity.PARALLAX), mas -> mas > -99 && mas < 800);
    parallaxError = inMas(columns.find(Quantity.PARALLAX_ERROR), mas -> mas > 0 && mas < 99);
    gMag = plain(apparentG(columns), mag -> mag > 1 && mag < 25);
    ruwe = plain(columns.find(Quantity.RUWE), value -> value > 0);
    pmRa = inMas(columns.find(Quantity.PM_RA), GaiaColumns::isProperMotion);
    pmDec = inMas(columns.find(Quantity.PM_DEC), GaiaColumns::isProperMotion);
    bpRp = plain(columns.find(Quantity.BP_RP), mag -> Math.abs(mag) < 9);
  }

  Optional<Column> ids() {
    return Optional.ofNullable(ids);
  }

  /** Whether the row has an id that has lost digits. */
  boolean isRounded(int row) {
    return ids != null
        && (GaiaIds.isFloating(ids.cell(row)) || (zeroFilled && !ids.text(row).isEmpty()));
  }

  GaiaSource source(int row) {
    double parallaxMas = parallax.applyAsDouble(row);
    double errorMas = parallaxError.applyAsDouble(row);
    boolean filledWithZero = parallaxMas == 0 && Double.isNaN(errorMas);
    return new GaiaSource(
        ids == null || zeroFilled ? null : GaiaIds.parse(ids.cell(row)),
        new Astrometry(
            filledWithZero ? Double.NaN : parallaxMas,
            errorMas,
            gMag.applyAsDouble(row),
            ruwe.applyAsDouble(row)),
        pmRa.applyAsDouble(row),
        pmDec.applyAsDouble(row),
        bpRp.applyAsDouble(row));
  }

  /** The same number may be another star in DR3. */
  private static boolean isEarlierRelease(Column ids, Columns columns) {
    String designation =
        columns.rowCount() == 0
            ? ""
            : columns
                .exact("designation")
                .or(() -> columns.exact("DR2Name"))
                .map(c -> c.text(0))
                .orElse("");
    String evidence = ids.name() + " " + ids.info().getDescription() + " " + designation;
    return evidence.matches("(?is).*DR[12].*") && !evidence.matches("(?is).*DR3.*");
  }

  /** Case matters: in VizieR, GMAG is absolute and gmag is SDSS's. So is a G beside U or R. */
  private static Optional<Column> apparentG(Columns columns) {
    boolean amongSdssBands = columns.exact("U").or(() -> columns.exact("R")).isPresent();
    Pattern name = Pattern.compile((amongSdssBands ? "G_?mag" : "G|G[_ ]?mag") + "( ?[(\\[]mag.)?");
    return columns
        .find(Quantity.G_MAG)
        .or(() -> columns.all().stream().filter(c -> name.matcher(c.name()).matches()).findFirst());
  }

  private static boolean isProperMotion(double masYr) {
    return Math.abs(masYr) < 9999 && masYr != -999;
  }

  private static IntToDoubleFunction inMas(Optional<Column> column, DoublePredicate plausible) {
    double unitDeg =
        column
            .map(found -> Angles.unitDeg(Quantity.unit(found.info()).replaceFirst("[ ./].*", "")))
            .orElse(Double.NaN);
    boolean isMas = Double.isNaN(unitDeg) || unitDeg == Angles.unitDeg("mas");
    return scaled(column, isMas ? 1 : unitDeg * MAS_PER_DEG, plausible);
  }

  private static IntToDoubleFunction plain(Optional<Column> column, DoublePredicate plausible) {
    return scaled(column, 1, plausible);
  }

  private static IntToDoubleFunction scaled(
      Optional<Column> column, double factor, DoublePredicate plausible) {
    return row -> {
      double value = column.isEmpty() ? Double.NaN : Cells.number(column.get().cell(row)) * factor;
      return plausible.test(value) ? value : Double.NaN;
    };
  }
}
