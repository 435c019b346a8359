package org.subdwarf.vo.adql;

import java.sql.Connection;
import java.sql.SQLException;
import org.duckdb.DuckDBDataChunkReader;
import org.duckdb.DuckDBFunctions;
import org.duckdb.DuckDBReadableVector;
import org.duckdb.DuckDBWritableVector;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.sky.SkyPosition;

/** The functions, written in Java, that translated queries expect of the database. */
public final class SkyFunctions {
  private SkyFunctions() {}

  public static void register(Connection database) throws SQLException {
    DuckDBFunctions.scalarFunction()
        .withName("healpix_index")
        .withParameters(Integer.class, Double.class, Double.class)
        .withReturnType(Long.class)
        .withVectorizedFunction(SkyFunctions::healpixIndex)
        .register(database);
    DuckDBFunctions.scalarFunction()
        .withName("in_polygon")
        .withParameters(Double.class, Double.class, String.class)
        .withReturnType(Integer.class)
        .withVectorizedFunction(SkyFunctions::inPolygon)
        .register(database);
  }

  private static void healpixIndex(DuckDBDataChunkReader in, DuckDBWritableVector out) {
    DuckDBReadableVector ra = in.vector(1);
    DuckDBReadableVector dec = in.vector(2);
    for (long row = 0; row < in.rowCount(); row++) {
      int order = in.vector(0).getInt(row, -1);
      SkyPosition position = position(ra, dec, row);
      if (position == null || order < 0 || order > Healpix.MAX_ORDER) {
        out.setNull(row);
      } else {
        out.setLong(row, Healpix.index(order, position));
      }
    }
  }

  private static void inPolygon(DuckDBDataChunkReader in, DuckDBWritableVector out) {
    DuckDBReadableVector ra = in.vector(0);
    DuckDBReadableVector dec = in.vector(1);
    DuckDBReadableVector polygons = in.vector(2);
    String parsed = "";
    Polygon polygon = Polygon.parse(parsed);
    for (long row = 0; row < in.rowCount(); row++) {
      SkyPosition position = position(ra, dec, row);
      if (position == null || polygons.isNull(row)) {
        out.setNull(row);
        continue;
      }
      String vertices = polygons.getString(row);
      if (!vertices.equals(parsed)) {
        parsed = vertices;
        polygon = Polygon.parse(vertices);
      }
      out.setInt(row, polygon.contains(position) ? 1 : 0);
    }
  }

  private static @Nullable SkyPosition position(
      DuckDBReadableVector ra, DuckDBReadableVector dec, long row) {
    double raDeg = ra.getDouble(row, Double.NaN);
    double decDeg = dec.getDouble(row, Double.NaN);
    return Double.isFinite(raDeg) && Math.abs(decDeg) <= 90 ? new SkyPosition(raDeg, decDeg) : null;
  }
}
