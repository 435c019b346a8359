package org.subdwarf.catalogs.overview;

import java.io.IOException;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.vo.db.Database;

/**
 * The size of the published catalogue.
 *
 * @param scored different stars that have a score
 * @param novel candidates that no catalogue lists
 */
public record Counts(long scored, long candidates, long highConfidence, long novel) {
  private static final String CANDIDATES = "SELECT COUNT(*) FROM subdwarf.candidates";

  public static Counts of(Catalogue published) throws IOException {
    Database tables = published.current();
    return new Counts(
        count(
            tables, "SELECT COUNT(DISTINCT id) FROM subdwarf.classifications WHERE status = 'ok'"),
        count(tables, CANDIDATES),
        count(tables, CANDIDATES + " WHERE high_confidence"),
        count(tables, CANDIDATES + " WHERE novelty = 'new'"));
  }

  private static long count(Database tables, String adql) throws IOException {
    return ((Number) tables.query(adql, 1).getCell(0, 0)).longValue();
  }
}
