package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.Section;
import com.vaadin.flow.component.select.Select;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.PlainTable;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** Shows which star each row was taken to name, and lets the user point out the columns. */
final class ListPreview extends Section {
  private static final int FIRST_ROWS = 5;

  private final StarTable table;
  private final Consumer<@Nullable UserTable> listener;
  private final Slot stars = new Slot();
  private final Select<String> ra;
  private final Select<String> dec;
  private final Select<String> sourceId;
  private final Select<String> name;

  /** The listener hears each understanding of the table, and null while there is none. */
  ListPreview(String title, StarTable table, Consumer<@Nullable UserTable> listener) {
    this.table = table;
    this.listener = listener;
    List<String> columns =
        Stream.of(Tables.getColumnInfos(table)).map(ColumnInfo::getName).toList();
    ra = chooser("RA column", columns);
    dec = chooser("Dec column", columns);
    sourceId = chooser("Gaia id column", columns);
    name = chooser("Name column", columns);
    addClassNames("card", "preview");
    H2 heading = new H2(title);
    heading.addClassName("breaks");
    add(heading);
    if (columns.size() > 1) {
      add(Ui.box("four", ra, dec, sourceId, name));
    }
    add(stars);
    identify();
  }

  private Select<String> chooser(String label, List<String> columns) {
    Select<String> chooser = new Select<>();
    chooser.setLabel(label);
    chooser.setItems(columns);
    chooser.setEmptySelectionAllowed(true);
    chooser.setEmptySelectionCaption("Automatic");
    chooser.addValueChangeListener(event -> identify());
    return chooser;
  }

  private void identify() {
    ColumnChoice choice =
        new ColumnChoice(ra.getValue(), dec.getValue(), sourceId.getValue(), name.getValue());
    listener.accept(null);
    stars.load("Finding the stars…", () -> UserTable.of(table, choice), this::describe);
  }

  private Component describe(UserTable list) {
    List<Target> targets = list.targets();
    if (targets.isEmpty()) {
      return Ui.notice("The table has no rows.", Tone.WARN);
    }
    listener.accept(list);
    int[] bad =
        IntStream.range(0, targets.size())
            .filter(row -> targets.get(row).failure() != null)
            .toArray();
    PlainTable rows =
        new PlainTable(">Row", "Name", "Gaia DR3", ">RA (deg)", ">Dec (deg)", "Remark");
    int[] shown =
        IntStream.concat(
                IntStream.range(0, targets.size()).limit(FIRST_ROWS),
                IntStream.of(bad).limit(FIRST_ROWS))
            .distinct()
            .toArray();
    IntStream.of(shown).forEach(row -> addRow(rows, row, targets.get(row)));
    String summary = Formats.count(targets.size(), "row") + ".";
    if (shown.length < targets.size()) {
      summary += " The first are shown as they were read.";
    }
    return Ui.stack(
        bad.length == 0
            ? Ui.muted(summary)
            : Ui.notice(
                summary
                    + " "
                    + Formats.count(bad.length)
                    + " cannot be read as a star, and will come back without a score.",
                Tone.WARN),
        rows);
  }

  private static void addRow(PlainTable rows, int row, Target target) {
    SkyPosition position = target.position();
    rows.row(
        row + 1,
        Ui.text("breaks", Objects.toString(target.name(), Formats.MISSING)),
        Objects.toString(target.gaia().sourceId(), Formats.MISSING),
        Formats.fixed(position == null ? Double.NaN : position.raDeg(), 5),
        Formats.fixed(position == null ? Double.NaN : position.decDeg(), 5),
        Ui.text("breaks", target.failure() == null ? "" : target.failure().reason()));
  }
}
