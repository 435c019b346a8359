package org.subdwarf.catalogs.results;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.ColumnPermutedStarTable;
import uk.ac.starlink.table.JoinStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;
import uk.ac.starlink.table.WrapperStarTable;
import uk.ac.starlink.votable.VOStarTable;

/** A user's table with the results beside it, row for row. */
public final class ClassifiedTable extends WrapperStarTable {
  /** What a star was matched to, under names that leave the user's own columns alone. */
  private static final List<Column> MATCHED =
      List.of(Column.SOURCE_ID, Column.OBJID, Column.PARALLAX);

  private static final List<Column> ADDED =
      Stream.concat(Stream.of(Column.values()).filter(Column::addedToInput), MATCHED.stream())
          .toList();

  private final List<ColumnInfo> columns = new ArrayList<>();

  /** Joins the input to a table of every {@link Column} that has the same number of rows. */
  public ClassifiedTable(StarTable input, StarTable results) {
    super(
        new JoinStarTable(
            new StarTable[] {
              input,
              new ColumnPermutedStarTable(
                  results, ADDED.stream().mapToInt(Column::ordinal).toArray())
            }));
    setName(input.getName());
    setParameters(input);
    List<ColumnInfo> added = addedColumns();
    Set<String> reserved = lowerCaseNames(added);
    Set<String> taken = lowerCaseNames(List.of(Tables.getColumnInfos(input)));
    for (ColumnInfo original : Tables.getColumnInfos(input)) {
      ColumnInfo column = new ColumnInfo(original);
      if (reserved.contains(lowerCase(column))) {
        do {
          column.setName(column.getName() + "_input");
        } while (!taken.add(lowerCase(column)));
      }
      // astropy names a column by its ID, and would show the user's values as the results.
      column
          .getAuxData()
          .removeIf(datum ->
              datum.getInfo().getName().equals(VOStarTable.ID_INFO.getName())
                  && reserved.contains(datum.getValue()));
      columns.add(column);
    }
    columns.addAll(added);
  }

  /** The columns that follow the user's. */
  public static List<ColumnInfo> addedColumns() {
    return ADDED.stream()
        .map(column -> {
          ColumnInfo info = column.info();
          if (MATCHED.contains(column)) {
            info.setName("matched_" + column.key());
            info.setDescription(column.description() + ", as given or as found in the archive");
            info.setUCD(null);
          }
          return info;
        })
        .toList();
  }

  @Override
  public ColumnInfo getColumnInfo(int index) {
    return columns.get(index);
  }

  private void setParameters(StarTable input) {
    getParameters().clear();
    getParameters().addAll(input.getParameters());
  }

  private static Set<String> lowerCaseNames(List<ColumnInfo> infos) {
    return infos.stream()
        .map(ClassifiedTable::lowerCase)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static String lowerCase(ColumnInfo info) {
    return info.getName().toLowerCase(Locale.ROOT);
  }
}
