package org.subdwarf.catalogs.novelty;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.match.Track;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;

/** Stars that are already known, searchable by Gaia id and by position. */
public final class KnownCatalogue {
  /** One star, with a position, a Gaia id or both. */
  public record Entry(
      @Nullable SkyPosition position, @Nullable Long sourceId, @Nullable String type) {
    /** Whether its type, if it has one, is that of a hot subdwarf. */
    public boolean subdwarf() {
      return SpectralTypes.inSubdwarfList(type) == Novelty.Kind.KNOWN;
    }

    public Target target() {
      return new Target(
          null,
          position,
          null,
          new GaiaSource(sourceId, Astrometry.NONE, Double.NaN, Double.NaN, Double.NaN),
          null,
          null,
          false);
    }
  }

  private record Placed(SkyPosition position, Entry entry) {}

  private static final List<String> TYPE_COLUMNS =
      List.of(
          "spclass",
          "sptype",
          "spectraltype",
          "spectralclass",
          "spectype",
          "spt",
          "label",
          "class",
          "type");

  /** Ids differ between Gaia's releases, so two that differ may still be one star if this near. */
  private static final double OTHER_ID_ARCSEC = 1;

  private final String name;
  private final List<Entry> entries;
  private final Map<Long, Entry> byId = new HashMap<>();
  private final NavigableMap<Double, List<Placed>> byDec = new TreeMap<>();

  private KnownCatalogue(String name, List<Entry> entries) {
    this.name = name;
    this.entries = entries;
    for (Entry entry : entries) {
      if (entry.sourceId() != null) {
        byId.putIfAbsent(entry.sourceId(), entry);
      }
      if (entry.position() != null) {
        byDec
            .computeIfAbsent(entry.position().decDeg(), dec -> new ArrayList<>(1))
            .add(new Placed(entry.position(), entry));
      }
    }
  }

  /** Indexes a table of stars; throws InputException if it has neither positions nor Gaia ids. */
  public static KnownCatalogue of(String name, StarTable table) {
    UserTable stars = UserTable.of(table, ColumnChoice.GUESS);
    int typeColumn = typeColumn(stars.table());
    List<Entry> entries = new ArrayList<>();
    for (int row = 0; row < stars.targets().size(); row++) {
      Target star = stars.targets().get(row);
      if (star.position() != null || star.gaia().sourceId() != null) {
        entries.add(
            new Entry(
                star.position(), star.gaia().sourceId(), type(stars.table(), row, typeColumn)));
      }
    }
    if (entries.isEmpty() && !stars.targets().isEmpty()) {
      throw new InputException(
          name
              + " has no positions and no Gaia ids. A catalogue of known stars needs one or the other: names are not enough.");
    }
    return new KnownCatalogue(name, List.copyOf(entries));
  }

  public String name() {
    return name;
  }

  public List<Entry> entries() {
    return entries;
  }

  /** The entry with the star's Gaia id, or else the one nearest to its track. */
  public Optional<Entry> find(Target star, double radiusArcsec) {
    Long id = star.gaia().sourceId();
    SkyPosition centre = star.centre();
    Entry named = byId.get(id);
    if (named != null || centre == null) {
      return Optional.ofNullable(named);
    }
    Track track = Track.of(star);
    double radiusDeg = radiusArcsec / 3600;
    double south = Math.min(track.start().decDeg(), track.end().decDeg()) - radiusDeg;
    double north = Math.max(track.start().decDeg(), track.end().decDeg()) + radiusDeg;
    return byDec.subMap(south, true, north, true).values().stream()
        .flatMap(List::stream)
        .filter(near ->
            track.distanceArcsec(near.position())
                <= (id != null && near.entry().sourceId() != null
                    ? Math.min(radiusArcsec, OTHER_ID_ARCSEC)
                    : radiusArcsec))
        .min(Comparator.comparingDouble(near -> track.distanceArcsec(near.position())))
        .map(Placed::entry);
  }

  /** The text column with the likeliest name, or else the one whose UCD fits; or -1. */
  private static int typeColumn(StarTable table) {
    ToIntFunction<Integer> rank =
        index -> {
          ColumnInfo column = table.getColumnInfo(index);
          int byName =
              TYPE_COLUMNS.indexOf(
                  column.getName().toLowerCase(Locale.ROOT).replaceAll("[^a-z]", ""));
          return byName < 0 && "src.spType".equalsIgnoreCase(column.getUCD())
              ? TYPE_COLUMNS.size()
              : byName;
        };
    return IntStream.range(0, table.getColumnCount())
        .boxed()
        .filter(index ->
            table.getColumnInfo(index).getContentClass() == String.class
                && rank.applyAsInt(index) >= 0)
        .min(Comparator.comparingInt(rank))
        .orElse(-1);
  }

  private static @Nullable String type(StarTable table, int row, int column) {
    try {
      Object cell = column < 0 ? null : table.getCell(row, column);
      return cell == null || cell.toString().isBlank() ? null : cell.toString().strip();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
