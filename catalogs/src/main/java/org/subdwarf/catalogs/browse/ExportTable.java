package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import org.subdwarf.catalogs.Version;
import org.subdwarf.catalogs.catalogue.RunsTable;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.vo.db.QueryResult;
import uk.ac.starlink.table.AbstractStarTable;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DefaultValueInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.WrapperRowSequence;

/** A list's rows with their vetting, and its provenance as parameters. It is read once or twice. */
final class ExportTable extends AbstractStarTable {
  private static final List<ColumnInfo> VETTING =
      List.of(
          column("vetting", "meta.code", "accepted, rejected, unsure or unvetted"),
          column(
              "vetting_decision",
              "meta.code",
              "accept, reject, white_dwarf, o_star, bad_image or unsure"),
          column("vetting_note", "meta.note", "The newest note from vetting"));

  private final QueryResult rows;
  private final Reviews reviews;
  private final List<ColumnInfo> columns =
      Stream.concat(Column.infos().stream(), VETTING.stream()).toList();

  ExportTable(StarList list) throws IOException {
    setName("subdwarf_candidates");
    getParameters().addAll(provenance(list));
    reviews = list.reviews();
    rows = list.open();
  }

  /** The query, and how each run was made. With several runs, their names start run1_, run2_… */
  static List<DescribedValue> provenance(StarList list) throws IOException {
    List<DescribedValue> values = new ArrayList<>();
    // With a vetting filter the ADQL names stars, which may be those of a private list.
    values.add(
        list.filter().get(Filter.VETTING).isEmpty()
            ? new DescribedValue(
                column("query", "meta.note", "The ADQL that selected these rows"), list.adql())
            : new DescribedValue(
                column("filter", "meta.note", "The portal's filter that selected these rows"),
                list.filter().query()));
    values.add(
        new DescribedValue(
            column("exported", "time.creation", "When Subdwarf " + Version.CURRENT + " wrote this"),
            Instant.now().truncatedTo(ChronoUnit.SECONDS).toString()));
    List<Run> runs = list.runs();
    for (int i = 0; i < runs.size(); i++) {
      for (DescribedValue value : RunsTable.parameters(runs.get(i))) {
        var info = new DefaultValueInfo(value.getInfo());
        info.setName((runs.size() > 1 ? "run" + (i + 1) + "_" : "") + info.getName());
        values.add(new DescribedValue(info, value.getValue()));
      }
    }
    return values;
  }

  static ColumnInfo column(String name, String ucd, String description) {
    ColumnInfo info = new ColumnInfo(name, String.class, description);
    info.setUCD(ucd);
    return info;
  }

  @Override
  public int getColumnCount() {
    return columns.size();
  }

  @Override
  public ColumnInfo getColumnInfo(int column) {
    return columns.get(column);
  }

  @Override
  public long getRowCount() {
    return rows.getRowCount();
  }

  @Override
  public RowSequence getRowSequence() throws IOException {
    int stored = rows.getColumnCount();
    return new WrapperRowSequence(rows.getRowSequence()) {
      @Override
      public Object getCell(int column) throws IOException {
        if (column < stored) {
          return super.getCell(column);
        }
        String id = Objects.toString(super.getCell(Column.ID.ordinal()), "");
        return switch (column - stored) {
          case 0 -> reviews.review(id).key();
          case 1 ->
              reviews.decision(id).map(made -> made.name().toLowerCase(Locale.ROOT)).orElse("");
          default -> reviews.note(id);
        };
      }

      @Override
      public Object[] getRow() throws IOException {
        Object[] row = Arrays.copyOf(super.getRow(), columns.size());
        for (int column = stored; column < row.length; column++) {
          row[column] = getCell(column);
        }
        return row;
      }
    };
  }

  @Override
  public void close() throws IOException {
    rows.close();
  }
}
