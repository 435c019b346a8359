package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/**
 * A place to look around on behalf of one star, which may have several.
 *
 * @param star the star's index in its batch
 */
public record Probe(int star, SkyPosition position) {
  /** Something that a service found for a star. */
  public record Hit<T>(int star, T found) {}

  /** The table to upload, whose {@code idx} the answer repeats. */
  public static StarTable table(List<Probe> probes) {
    return new TableOf<>(probes)
        .column("idx", Integer.class, Probe::star)
        .position("ra", "dec", Probe::position)
        .build();
  }

  /** What an answer holds for each star, without repeats. */
  public static <T> Map<Integer, Set<T>> byStar(Query query, StarTable answer, Row.Mapper<T> mapper)
      throws IOException {
    return Row.all(query, answer, row -> new Hit<>((int) row.id("idx"), mapper.map(row))).stream()
        .collect(
            Collectors.groupingBy(Hit::star, Collectors.mapping(Hit::found, Collectors.toSet())));
  }
}
