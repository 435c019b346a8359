package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.classify.Classifier;
import uk.ac.starlink.table.StarTable;

/**
 * Targets in, results out: the one path of every entry point. All targets are matched first, so
 * that the stars of a field can be cut together. Cutting, scoring and the catalogue look-up then
 * overlap.
 */
public final class Pipeline {
  /** The most targets that are matched in one request. */
  public static final int MATCH_SIZE = 1000;

  private static final int CUBE_BATCH = 256;

  /** Receives each batch of rows, on the caller's thread. */
  public interface Sink {
    void accept(List<StarRow> rows) throws IOException;
  }

  /**
   * The run that results belong to.
   *
   * @param stampFile where to keep the stamp of each row
   */
  public record Keeping(String runId, IntFunction<Path> stampFile) {}

  private final Classifier classifier;
  private final Sky sky;

  public Pipeline(Classifier classifier, Sky sky) {
    this.classifier = classifier;
    this.sky = sky;
  }

  /** Gives one row for each target, in no fixed order. */
  public void classify(List<Target> targets, Sink sink) throws IOException {
    List<Target> matched = new ArrayList<>();
    for (List<Target> part : Batches.split(targets, MATCH_SIZE)) {
      matched.addAll(match(part));
    }
    score(matched, row -> true, null, sink);
  }

  /** Completes up to {@link #MATCH_SIZE} targets from Gaia and SDSS. */
  public List<Target> match(List<Target> targets) throws IOException {
    return sky.complete(targets);
  }

  /** Gives one row for each of the wanted matched targets, in no fixed order. */
  public void score(List<Target> matched, IntPredicate wanted, @Nullable Keeping keeping, Sink sink)
      throws IOException {
    Scorer scorer =
        new Scorer(classifier, keeping == null ? null : keeping.runId(), sky.simulated());
    List<List<Integer>> batches = Batches.of(matched, wanted);
    try (var stamps =
            new Ahead<List<Integer>, List<Scorer.Star>>(
                batches, rows -> cut(matched, rows, keeping));
        var lookUps =
            new Ahead<List<Integer>, Map<Integer, Novelty>>(
                Batches.merge(batches, Integer.MAX_VALUE), rows -> lookUp(matched, rows))) {
      Map<Integer, Novelty> novelties = new HashMap<>();
      for (int batch = 0; batch < batches.size(); batch++) {
        sink.accept(
            scorer.score(
                stamps.next(),
                row -> {
                  if (novelties.isEmpty()) {
                    novelties.putAll(lookUps.next());
                  }
                  return Objects.requireNonNull(novelties.remove(row));
                }));
      }
    }
  }

  /** Gives one row for each stamp of a cube, in order. The targets describe its stars. */
  public static void classify(Classifier classifier, Cube cube, List<Target> targets, Sink sink)
      throws IOException {
    Scorer scorer = new Scorer(classifier, null, cube.simulated());
    Optional<StarTable> table = cube.table();
    List<StarRow> described =
        table.isPresent()
            ? StarRow.allOf(table.get())
            : Collections.nCopies(cube.size(), new StarRow(new Object[Column.values().length]));
    List<List<Integer>> batches =
        Batches.split(IntStream.range(0, cube.size()).boxed().toList(), CUBE_BATCH);
    try (var stamps =
        new Ahead<List<Integer>, List<Scorer.Star>>(
            batches,
            rows ->
                rows.stream()
                    .map(row ->
                        Scorer.Star.inCube(
                            row, targets.get(row), cube.stamp(row), described.get(row)))
                    .toList())) {
      for (int batch = 0; batch < batches.size(); batch++) {
        sink.accept(scorer.score(stamps.next(), row -> Novelty.UNCHECKED));
      }
    }
  }

  private List<Scorer.Star> cut(List<Target> targets, List<Integer> rows, @Nullable Keeping keeping)
      throws IOException {
    List<StampRequest> requests = new ArrayList<>();
    for (int row : rows) {
      Target target = targets.get(row);
      if (target.failure() == null) {
        requests.add(
            new StampRequest(
                Objects.requireNonNull(target.centre()),
                target.frames(),
                keeping == null ? null : keeping.stampFile().apply(row)));
      }
    }
    Iterator<Cut> cuts = sky.cut(requests).iterator();
    List<Scorer.Star> stars = new ArrayList<>();
    for (int row : rows) {
      Target target = targets.get(row);
      stars.add(
          target.failure() == null
              ? Scorer.Star.of(row, target, cuts.next())
              : Scorer.Star.failed(row, target));
    }
    return stars;
  }

  /** What the catalogues say of up to {@link #MATCH_SIZE} rows of the matched targets. */
  public Map<Integer, Novelty> lookUp(List<Target> targets, List<Integer> rows) throws IOException {
    List<Novelty> found = sky.novelty(rows.stream().map(targets::get).toList());
    return IntStream.range(0, rows.size()).boxed().collect(Collectors.toMap(rows::get, found::get));
  }
}
