package org.subdwarf.vo.client;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.http.ErrorText;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

/** What real services have sent. */
class RecordedRepliesTest {
  private static Path recorded(String name) {
    return Outside.shared("services/recorded/" + name);
  }

  private static TapReply result(String name) throws IOException {
    try (InputStream in = Files.newInputStream(recorded(name))) {
      return TapReply.read(in);
    }
  }

  private static StarTable table(String name) throws IOException {
    return Objects.requireNonNull(result(name).table());
  }

  @ParameterizedTest
  @CsvSource({
    "gaia-dr3-tabledata.vot, source_id",
    "gaia-small-tabledata.vot, source_id",
    "cds-simbad-tap.xml, column_name",
    "dachs-result.xml, obs_id",
    "vizier-tables.xml, Seq"
  })
  void readsEveryRowOfTheFirstTable(String name, String column) throws IOException {
    String first = Files.readString(recorded(name)).split("</TABLE>", -1)[0];
    StarTable table = table(name);
    assertThat(table.getRowCount()).isPositive().isEqualTo(first.split("<TR>", -1).length - 1);
    assertThat(Tables.getColumnInfos(table)).extracting(ColumnInfo::getName).contains(column);
    assertThat(result(name).overflow()).isFalse();
  }

  @Test
  void binaryEqualsTableData() throws IOException {
    StarTable binary = table("gaia-small-binary2.vot");
    assertThat(binary.getRowCount()).isEqualTo(2);
    for (int row = 0; row < 2; row++) {
      assertThat(binary.getRow(row)).isEqualTo(table("gaia-small-tabledata.vot").getRow(row));
    }
  }

  @Test
  void binaryEqualsTheCsvOfTheSameJob() throws IOException {
    List<String> lines = Files.readAllLines(recorded("gaia-dr3.csv"));
    String[] cells = lines.get(1).replace("\"", "").split(",", -1);
    StarTable table = table("gaia-dr3-binary2.vot");
    assertThat(Tables.getColumnInfos(table))
        .extracting(ColumnInfo::getName)
        .containsExactly(lines.getFirst().split(",", -1));
    for (int column = 0; column < cells.length; column++) {
      Object cell = table.getCell(0, column);
      String text = cells[column];
      switch (Tables.isBlank(cell) ? "" : cell) {
        case Float number -> assertThat(number).isEqualTo(Float.valueOf(text));
        case Double number -> assertThat(number).isEqualTo(Double.valueOf(text));
        case Object other -> assertThat(other.toString()).isEqualToIgnoringCase(text);
      }
    }
  }

  @Test
  void heedsTheStatusWhereverItStands() throws IOException {
    assertThat(result("status-overflow.xml").overflow()).isTrue();
    assertThat(result("status-error.xml").table()).isNull();
    assertThat(result("vizier-error.xml").table()).isNull();
    assertThat(result("vizier-error.xml").error()).contains("Postgres connect error");
    assertThat(ErrorText.of(Files.readString(recorded("vizier-error.xml"))))
        .startsWith("-- no connection");
  }

  @ParameterizedTest
  @CsvSource({
    "uws11-completed.xml, 1337, COMPLETED, true, ''",
    "uws11-error.xml, 1337, ERROR, true, We have problem",
    "uws10-default-namespace.xml, 1576511540079_32840, COMPLETED, false, ''",
    "gaia-uws-jobs.xml, 1479386030738O, COMPLETED, false, ''",
    "gaia-uws-joblist.xml, 1479386030738O, COMPLETED, false, ''"
  })
  void readsJobs(String name, String id, String phase, boolean blocks, String error)
      throws IOException {
    assertThat(JobStatus.parse(Files.readString(recorded(name))))
        .isEqualTo(new JobStatus(id, phase, blocks, error, false));
  }

  @ParameterizedTest
  @ValueSource(strings = {"dachs-capabilities.xml", "gaia-tables.xml"})
  void takesMetadataForNeitherResultNorJob(String name) throws IOException {
    String document = Files.readString(recorded(name));
    assertThatThrownBy(() -> result(name)).isInstanceOf(IOException.class);
    assertThatThrownBy(() -> JobStatus.parse(document)).hasMessageContaining("no job document");
  }
}
