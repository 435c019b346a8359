package org.subdwarf.vo.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DefaultValueInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.JoinFixAction;
import uk.ac.starlink.table.JoinStarTable;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

class TableFormatTest {
  private static final long ID = 4583627001381815937L;
  @TempDir Path folder;

  private static StarTable sample() {
    ColumnInfo g = new ColumnInfo("Gmag", Float.class, "Apparent; it's \"G\"");
    g.setUnitString("mag");
    g.setUCD("phot.mag;em.opt");
    RowListStarTable table =
        new RowListStarTable(
            new ColumnInfo[] {
              new ColumnInfo("source_id", Long.class, null),
              g,
              new ColumnInfo("GMAG", Double.class, null),
              new ColumnInfo("hot", Boolean.class, null),
              new ColumnInfo("note", String.class, null),
              new ColumnInfo("flux", double[].class, null),
              new ColumnInfo("run", Short.class, null)
            });
    table.setName("stars");
    table.setParameter(new DescribedValue(new DefaultValueInfo("model", String.class), "compact"));
    table.addRow(
        new Object[] {ID, 17.5f, 0.1 + 0.2, true, "a, \"b\" <c>", new double[] {1, 2}, (short) 94});
    table.addRow(new Object[7]);
    table.addRow(new Object[] {ID - 1, 1f, -1.0, false, "007", new double[] {3, 4}, (short) 0});
    return table;
  }

  private Path written(StarTable table, TableFormat format) throws IOException {
    Path file = folder.resolve("it's [a] table*." + format.extension());
    try (OutputStream out = Files.newOutputStream(file)) {
      format.write(table, out);
    }
    return file;
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "PARQUET"})
  void keepsValuesAndMetadata(TableFormat format) throws IOException {
    StarTable table = TableFiles.read(written(sample(), format), TableLimits.DEFAULT);
    assertThat(table.getRowCount()).isEqualTo(3);
    assertThat(table.getRow(0)).isEqualTo(sample().getRow(0));
    assertThat(Arrays.copyOf(table.getRow(1), 5)).allMatch(Tables::isBlank);
    assertThat(table.getRow(2)).isEqualTo(sample().getRow(2));
    assertThat(table.getColumnInfo(2).getName()).isEqualTo("GMAG");
    assertThat(table.getColumnInfo(1))
        .extracting(ColumnInfo::getUnitString, ColumnInfo::getUCD, ColumnInfo::getDescription)
        .containsExactly("mag", "phot.mag;em.opt", "Apparent; it's \"G\"");
    assertThat(table.getName()).isEqualTo("stars");
    assertThat(table.getParameterByName("model").getValue()).isEqualTo("compact");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "ECSV", "PARQUET"})
  void keepsAccents(TableFormat format) throws IOException {
    Path file = written(texts("α Cen – Müller"), format);
    assertThat(TableFiles.read(file, TableLimits.DEFAULT).getCell(0, 0))
        .isEqualTo("α Cen – Müller");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "PARQUET"})
  void keepsTheColumnsOfAnEmptyTable(TableFormat format) throws IOException {
    StarTable table = TableFiles.read(written(texts(), format), TableLimits.DEFAULT);
    assertThat(table.getRowCount()).isZero();
    assertThat(table.getColumnInfo(0).getName()).isEqualTo("=text");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "CSV"})
  void astropyReadsLongIds(TableFormat format) throws IOException {
    String script =
        "import sys; from astropy.table import Table; print(Table.read(sys.argv[1])[0][0])";
    String file = written(sample(), format).toString();
    assertThat(Command.run(Outside.python("astropy"), "-c", script, file).output())
        .isEqualTo(ID + "\n");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV"})
  void astropyReadsAColumnOfTextThatIsAllBlank(TableFormat format) throws IOException {
    String script =
        "import sys; from astropy.table import Table; print(len(Table.read(sys.argv[1])))";
    StarTable table =
        new JoinStarTable(
            new StarTable[] {texts("a", "b"), texts(null, null)},
            new JoinFixAction[] {
              JoinFixAction.NO_ACTION, JoinFixAction.makeRenameAllAction("_blank")
            });
    assertThat(
            Command.run(Outside.python("astropy"), "-c", script, written(table, format).toString())
                .output())
        .isEqualTo("2\n");
  }

  @Test
  void aBlankAmongIntegersInEcsvDoesNotBecomeZero() throws IOException {
    String script =
        """
        import sys; from astropy.table import Table, MaskedColumn
        blank = [[0, int(sys.argv[2])]]
        Table([MaskedColumn([[1, 2]], mask=blank), MaskedColumn([[1., 2]], mask=blank)]).write(sys.argv[1])
        """;
    Path masked = folder.resolve("masked.ecsv");
    Path whole = folder.resolve("whole.ecsv");
    Command.run(Outside.python("astropy"), "-c", script, masked.toString(), "1").output();
    Command.run(Outside.python("astropy"), "-c", script, whole.toString(), "0").output();
    assertThat(TableFiles.read(masked, TableLimits.DEFAULT).getRow(0))
        .containsExactly("[1,null]", new double[] {1, Double.NaN});
    assertThat(TableFiles.read(whole, TableLimits.DEFAULT).getRow(0))
        .containsExactly(new long[] {1, 2}, new double[] {1, 2});
  }

  @ParameterizedTest
  @ValueSource(strings = {"fits", "ecsv"})
  void unsignedIdsAreNumbersIfAllFit(String format) throws IOException {
    String script =
        """
        import sys, numpy; from astropy.table import Table
        Table(numpy.array([[2**63 - 1, 2**63], [9, 9]], 'uint64')).write(sys.argv[1])
        """;
    Path file = folder.resolve("ids." + format);
    Command.run(Outside.python("astropy"), "-c", script, file.toString()).output();
    StarTable table = TableFiles.read(file, TableLimits.DEFAULT);
    assertThat(table.getRow(0)).containsExactly(Long.MAX_VALUE, "9223372036854775808");
    assertThat(TableFiles.read(written(table, TableFormat.FITS), TableLimits.DEFAULT).getRow(1))
        .containsExactly(9L, "9");
  }

  @Test
  void readsAstropysInfinitiesAndKeepsItsBlankRows() throws IOException {
    String script =
        """
        import sys; from math import inf; from astropy.table import Table
        Table([[inf], ['InF'], [-inf]]).write(sys.argv[1], format='votable')
        print(len(Table.read(sys.argv[2])))
        """;
    Path file = folder.resolve("infinite.vot");
    Path oneColumn = written(texts("a", null, "b"), TableFormat.CSV);
    assertThat(
            Command.run(
                    Outside.python("astropy"), "-c", script, file.toString(), oneColumn.toString())
                .output())
        .isEqualTo("3\n");
    assertThat(TableFiles.read(file, TableLimits.DEFAULT).getRow(0))
        .containsExactly(Double.POSITIVE_INFINITY, "InF", Double.NEGATIVE_INFINITY);
  }

  @Test
  void whatParquetHoldsAndJavaCannotIsText() throws IOException, SQLException {
    Path file = folder.resolve("masked.parquet");
    try (Connection database = ParquetEngine.own("");
        Statement sql = database.createStatement()) {
      sql.execute(
          "COPY (SELECT [1, NULL] AS a, [1, 2] AS b, [1::DOUBLE, NULL] AS c, 9::UBIGINT AS d, 9223372036854775808::UBIGINT AS e) TO '"
              + file
              + "'");
    }
    assertThat(TableFiles.read(file, TableLimits.DEFAULT).getRow(0))
        .containsExactly(
            "[1, NULL]", new int[] {1, 2}, new double[] {1, Double.NaN}, 9L, "9223372036854775808");
  }

  @Test
  void csvHoldsNoFormula() throws IOException {
    StarTable table =
        texts("=1+1", "@SUM(A1)", "-2+3", " +cmd|x", "a;=1", "-0.5", "-00:47:10.9", "+15 56 36.9");
    assertThat(Files.readAllLines(written(table, TableFormat.CSV)))
        .containsExactly(
            "'=text",
            "'=1+1",
            "'@SUM(A1)",
            "'-2+3",
            "' +cmd|x",
            "\"a;=1\"",
            "-0.5",
            "-00:47:10.9",
            "+15 56 36.9");
  }

  @Test
  void parquetStreamsManyRowsInOrder() throws IOException {
    RowListStarTable table = new RowListStarTable(sample());
    for (long row = 0; row < 70_000; row++) {
      table.addRow(
          new Object[] {ID + row, null, Double.NaN, row % 2 == 0, "star " + row, null, null});
    }
    Path file = folder.resolve("many.parquet");
    ParquetFiles.write(table, file);
    long count = 0;
    try (RowSequence rows = ParquetFiles.stream(file).getRowSequence()) {
      for (; rows.next(); count++) {
        Object[] expected = {ID + count, null, null, count % 2 == 0, "star " + count, null, null};
        assertThat(Arrays.equals(rows.getRow(), expected)).isTrue();
      }
    }
    assertThat(count).isEqualTo(70_000);
    assertThat(ParquetFiles.metadata(file).getRowCount()).isZero();
  }

  private static StarTable texts(String... cells) {
    RowListStarTable table =
        new RowListStarTable(new ColumnInfo[] {new ColumnInfo("=text", String.class, null)});
    Stream.of(cells).forEach(cell -> table.addRow(new Object[] {cell}));
    return table;
  }
}
