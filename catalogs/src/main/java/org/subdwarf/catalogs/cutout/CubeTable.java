package org.subdwarf.catalogs.cutout;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnData;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.ColumnStarTable;
import uk.ac.starlink.table.JoinFixAction;
import uk.ac.starlink.table.JoinStarTable;
import uk.ac.starlink.table.StarTable;

/** A cube's table: the user's columns, and where each stamp came from or why there is none. */
final class CubeTable {
  private final List<Target> targets;
  private final ColumnStarTable added;

  private CubeTable(List<Target> targets) {
    this.targets = targets;
    added = ColumnStarTable.makeTableWithRows(targets.size());
  }

  /** With Gaia's values, classifying the cube takes account of parallaxes as the table would. */
  static StarTable of(StarTable input, List<Target> targets, BitSet onEdge, boolean withGaia) {
    CubeTable table = new CubeTable(targets);
    table.addOrigin();
    table.addFlags(onEdge);
    if (withGaia) {
      table.addGaia();
    }
    JoinStarTable joined =
        new JoinStarTable(
            new StarTable[] {input, table.added},
            new JoinFixAction[] {
              JoinFixAction.makeRenameDuplicatesAction("_input", false, true),
              JoinFixAction.NO_ACTION
            });
    joined.setName("STARS");
    return joined;
  }

  static Status status(Target target) {
    Failure failure = target.failure();
    return failure == null ? Status.OK : failure.status();
  }

  private void addOrigin() {
    ColumnInfo status = Column.STATUS.info();
    status.setDescription("ok, or why the stamp is all zeros");
    add(status, target -> status(target).key());
    add(Column.STATUS_REASON.info(), Target::failure, Failure::reason);
    add(centre(Column.RA), Target::centre, SkyPosition::raDeg);
    add(centre(Column.DEC), Target::centre, SkyPosition::decDeg);
    add(Column.SDSS_RUN.info(), Target::frames, Field::run);
    add(Column.SDSS_CAMCOL.info(), Target::frames, Field::camcol);
    add(Column.SDSS_FIELD.info(), Target::frames, Field::field);
  }

  private void addFlags(BitSet onEdge) {
    ColumnInfo info = Column.FLAGS.info();
    info.setDescription("Cautions, comma-separated: not_clean, edge");
    addByRow(info, row -> StarRow.flagsCell(targets.get(row).flags(onEdge.get(row))));
  }

  private void addGaia() {
    add(Column.SOURCE_ID.info(), target -> target.gaia().sourceId());
    addAstrometry(Column.PARALLAX, Astrometry::parallaxMas);
    addAstrometry(Column.PARALLAX_ERROR, Astrometry::parallaxErrorMas);
    addAstrometry(Column.PHOT_G_MEAN_MAG, Astrometry::gMag);
    addAstrometry(Column.RUWE, Astrometry::ruwe);
  }

  private void addAstrometry(Column column, Function<Astrometry, Double> value) {
    ColumnInfo info = column.info();
    info.setContentClass(Double.class);
    add(info, target -> value.apply(target.gaia().astrometry()));
  }

  /** The user's position stays the main one. */
  private static ColumnInfo centre(Column column) {
    ColumnInfo info = column.info();
    info.setName("stamp_" + column.key());
    info.setUCD("pos.eq." + column.key());
    return info;
  }

  private <T> void add(
      ColumnInfo info, Function<Target, @Nullable T> part, Function<T, Object> value) {
    add(info, target -> Optional.ofNullable(part.apply(target)).map(value).orElse(null));
  }

  private void add(ColumnInfo info, Function<Target, @Nullable Object> cell) {
    addByRow(info, row -> cell.apply(targets.get(row)));
  }

  private void addByRow(ColumnInfo info, IntFunction<@Nullable Object> cell) {
    added.addColumn(
        new ColumnData(info) {
          @Override
          public @Nullable Object readValue(long row) {
            return cell.apply((int) row);
          }
        });
  }
}
