package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;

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
   * @param candidates whether each target of the search, by its objID, is a candidate
   */
  public static List<Recovery> of(
      Archive archive,
      @Nullable Cone cone,
      Map<Long, Boolean> candidates,
      Predicate<SkyPosition> inTraining)
      throws IOException {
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
}
