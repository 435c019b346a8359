package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/**
 * How many of a catalogue's subdwarfs a search found, as in section 5.2 of the paper.
 *
 * @param known those with clean SDSS photometry in the searched sky, which did not train the model
 * @param covered those of them that were targets
 * @param found those of them that are candidates
 */
public record Recovery(String catalogue, int known, int covered, int found) {
  /**
   * The recovery of Geier's two catalogues and of Culpan's.
   *
   * @param results a row for each target of the search
   */
  public static List<Recovery> of(
      Archive archive, @Nullable Cone cone, StarTable results, Predicate<SkyPosition> inTraining)
      throws IOException {
    Map<Long, Boolean> candidates = verdicts(results);
    List<Recovery> all = new ArrayList<>();
    for (Published catalogue :
        List.of(Published.GEIER_2017, Published.GEIER_2020, Published.CULPAN_KNOWN)) {
      List<Long> known =
          archive
              .cleanStars(
                  catalogue,
                  entry ->
                      entry.subdwarf()
                          && (cone == null
                              || (entry.position() != null && cone.contains(entry.position()))))
              .stream()
              .map(star -> Objects.requireNonNull(star.sdss()))
              .filter(object -> !inTraining.test(object.position()))
              .map(SdssObject::objId)
              .distinct()
              .toList();
      all.add(
          new Recovery(
              catalogue.title(),
              known.size(),
              (int) known.stream().filter(candidates::containsKey).count(),
              (int) known.stream().filter(id -> candidates.getOrDefault(id, false)).count()));
    }
    return all;
  }

  /** Whether each matched target, by its objID, is a candidate. */
  private static Map<Long, Boolean> verdicts(StarTable results) throws IOException {
    List<String> names =
        Stream.of(Tables.getColumnInfos(results)).map(ColumnInfo::getName).toList();
    if (!names.containsAll(List.of("objid", "candidate"))) {
      throw new InputException(
          "The table lacks the column objid or candidate. Give one that search -o wrote.");
    }
    Map<Long, Boolean> verdicts = new HashMap<>();
    for (long row = 0; row < results.getRowCount(); row++) {
      String id = String.valueOf(results.getCell(row, names.indexOf("objid")));
      if (id.matches("1\\d{18}")) {
        Object candidate = results.getCell(row, names.indexOf("candidate"));
        verdicts.merge(
            Long.valueOf(id), Boolean.parseBoolean(String.valueOf(candidate)), Boolean::logicalOr);
      }
    }
    return verdicts;
  }
}
