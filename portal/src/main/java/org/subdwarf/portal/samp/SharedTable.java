package org.subdwarf.portal.samp;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.samp.Incoming;
import org.subdwarf.vo.samp.MTypes;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** A table of stars that other programs have loaded, whose selection and highlight follow ours. */
final class SharedTable {
  private static final double POINTING_RADIUS_DEG = 10 / 3600.0;

  /** Hears what another program has done, with stars named by their ids. */
  interface Listener {
    void selected(List<String> ids);

    void highlighted(String id);
  }

  private record Star(String id, double raDeg, double decDeg) {
    double distanceDeg(SkyPosition from) {
      return Double.isNaN(raDeg + decDeg)
          ? 180
          : from.separationDeg(new SkyPosition(raDeg, decDeg));
    }
  }

  private final Session session;
  private final String url;
  private final Listener listener;
  private final String tableId = "subdwarf-" + UUID.randomUUID();
  private final List<Star> stars = new ArrayList<>();

  // What both sides already show. It is not sent again, which stops echoes.
  private volatile Set<String> selected = Set.of();
  private volatile String highlighted = "";

  SharedTable(Session session, StarTable table, String url, Listener listener) throws IOException {
    this.session = session;
    this.url = url;
    this.listener = listener;
    StarRow.forEach(
        table,
        row ->
            stars.add(
                new Star(row.text(Column.ID), row.number(Column.RA), row.number(Column.DEC))));
  }

  /** Returns the names of the programs that it reached. */
  List<String> send(String name) throws IOException {
    session.tables().add(this);
    List<String> names = new ArrayList<>();
    for (String client : session.broadcast(MTypes.LOAD_VOTABLE, about("name", name))) {
      names.add(session.client().nameOf(client));
    }
    return names;
  }

  void withdraw() {
    session.tables().remove(this);
  }

  void select(Set<String> ids) throws IOException {
    List<Integer> rows = rowsOf(ids);
    Set<String> known = rows.stream().map(row -> stars.get(row).id()).collect(Collectors.toSet());
    if (!known.equals(selected)) {
      selected = known;
      session.broadcast(
          MTypes.SELECT_ROWS, about("row-list", rows.stream().map(String::valueOf).toList()));
    }
  }

  void highlight(String id) throws IOException {
    List<Integer> rows = rowsOf(Set.of(id));
    if (rows.isEmpty() || id.equals(highlighted)) {
      return;
    }
    highlighted = id;
    session.broadcast(MTypes.HIGHLIGHT_ROW, about("row", rows.getFirst().toString()));
    Star star = stars.get(rows.getFirst());
    if (!Double.isNaN(star.raDeg())) {
      session.broadcast(
          MTypes.POINT_AT_SKY, Map.of("ra", "" + star.raDeg(), "dec", "" + star.decDeg()));
    }
  }

  void receive(Incoming incoming) throws IOException {
    String mtype = incoming.message().getMType();
    if (mtype.equals(MTypes.POINT_AT_SKY)) {
      SkyPosition at =
          new SkyPosition(number(incoming.required("ra")), number(incoming.required("dec")));
      stars.stream()
          .min(Comparator.comparingDouble(star -> star.distanceDeg(at)))
          .filter(star -> star.distanceDeg(at) <= POINTING_RADIUS_DEG)
          .ifPresent(this::show);
    } else if (!isAboutThis(incoming)) {
      return;
    } else if (mtype.equals(MTypes.HIGHLIGHT_ROW)) {
      show(star(incoming.required("row")));
    } else if (incoming.message().getParam("row-list") instanceof List<?> rows) {
      List<String> ids = rows.stream().map(row -> star(String.valueOf(row)).id()).toList();
      selected = Set.copyOf(ids);
      listener.selected(ids);
    }
  }

  private void show(Star star) {
    highlighted = star.id();
    listener.highlighted(star.id());
  }

  private boolean isAboutThis(Incoming incoming) {
    return incoming.optional("table-id").equals(Optional.of(tableId))
        || incoming.optional("url").equals(Optional.of(url));
  }

  private Map<String, Object> about(String key, Object value) {
    return Map.of("table-id", tableId, "url", url, key, value);
  }

  private List<Integer> rowsOf(Set<String> ids) {
    return IntStream.range(0, stars.size())
        .filter(row -> ids.contains(stars.get(row).id()))
        .boxed()
        .toList();
  }

  private Star star(String row) {
    double index = number(row);
    if (!(index >= 0 && index < stars.size())) {
      throw new InputException(
          "The table has " + stars.size() + " rows, so there is no row " + row + ".");
    }
    return stars.get((int) index);
  }

  private static double number(String text) {
    try {
      return Double.parseDouble(text);
    } catch (NumberFormatException e) {
      throw new InputException("'" + text + "' is not a number.", e);
    }
  }
}
