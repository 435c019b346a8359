package org.subdwarf.vo.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.testing.Outside;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.votable.DataFormat;
import uk.ac.starlink.votable.VOTableWriter;

class TableFilesTest {
  private static final String TEXT = "<FIELD name='s' datatype='char' arraysize='*'/>";
  @TempDir Path folder;

  private static String voTable(String fields, String data) {
    return "<VOTABLE><RESOURCE><TABLE>"
        + fields
        + "<DATA>"
        + data
        + "</DATA></TABLE></RESOURCE></VOTABLE>";
  }

  private static String cell(String text) {
    return "<TABLEDATA><TR><TD>" + text + "</TD></TR></TABLEDATA>";
  }

  private static StarTable read(byte[] bytes, TableLimits limits) throws IOException {
    return TableFiles.read(new ByteArrayInputStream(bytes), limits);
  }

  private static StarTable read(String text) throws IOException {
    return read(text.getBytes(StandardCharsets.UTF_8), TableLimits.DEFAULT);
  }

  private static void assertRefused(String text, String words) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(TableFormatException.class)
        .hasMessageContaining(words);
  }

  private static StarTable numbers(int rows) {
    RowListStarTable table =
        new RowListStarTable(
            new ColumnInfo[] {
              new ColumnInfo("n", Long.class, null), new ColumnInfo("s", String.class, null)
            });
    LongStream.range(0, rows).forEach(n -> table.addRow(new Object[] {n, "star " + n}));
    return table;
  }

  private static byte[] bytes(StarTable table, TableFormat format) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    format.write(table, out);
    return out.toByteArray();
  }

  @Test
  void opensNoOtherFile() throws IOException {
    URI other = Files.writeString(folder.resolve("other.txt"), "private").toUri();
    String entity = "<!DOCTYPE VOTABLE [<!ENTITY e SYSTEM '" + other + "'>]>";
    assertRefused(entity + voTable(TEXT, cell("&e;")), "Entities are not read");
    assertRefused(
        "<!DOCTYPE VOTABLE [<!ENTITY e 'ha'>]>" + voTable(TEXT, cell("&e;")),
        "Entities are not read");
    assertRefused(
        voTable(TEXT, "<BINARY><STREAM href='" + other + "'/></BINARY>"), "links are not followed");
    // Were this DTD read, its text would be a syntax error.
    assertThat(
            read("<!DOCTYPE VOTABLE SYSTEM '" + other + "'>" + voTable(TEXT, cell("a &amp; b")))
                .getCell(0, 0))
        .isEqualTo("a & b");
  }

  @Test
  void refusesEntitiesInTheMetadataOfAFitsFile() throws IOException {
    String fits = new String(bytes(numbers(1), TableFormat.FITS), StandardCharsets.ISO_8859_1);
    String declaration = fits.substring(fits.indexOf("<?xml"), fits.indexOf("<RESOURCE"));
    String hostile = "<!DOCTYPE VOTABLE [<!ENTITY e 'ha'>]><VOTABLE>";
    byte[] changed =
        fits.replace(declaration, hostile + " ".repeat(declaration.length() - hostile.length()))
            .getBytes(StandardCharsets.ISO_8859_1);
    assertThatThrownBy(() -> read(changed, TableLimits.DEFAULT))
        .hasMessageContaining("Entities are not read");
  }

  @Test
  void takesNoPartForTheWhole() {
    String whole = voTable(TEXT, cell("a"));
    assertRefused(whole.substring(0, whole.indexOf("</TABLEDATA>")), "cut short");
    assertRefused(whole.replace("</TR>", "</TR><?xml version='1.0'?><VOTABLE>"), "damaged");
    assertRefused(voTable(TEXT + TEXT, cell("a")), "1 cells for 2 columns");
    assertRefused(whole.replace("<TABLE>", "<TABLE nrows='2'>"), "declares 2 rows");
    // A string of 2^31 - 1 characters, of which two follow.
    assertRefused(
        voTable(TEXT, "<BINARY><STREAM encoding='base64'>f////2Fi</STREAM></BINARY>"),
        "cut short in row 1");
    assertRefused("<html><title>Error</title></html>", "web page");
  }

  @Test
  void refusesToChooseBetweenTables() {
    String table = "<TABLE name='t'>" + TEXT + "<DATA>" + cell("a") + "</DATA></TABLE>";
    assertRefused(
        "<VOTABLE><RESOURCE>" + table + table + "</RESOURCE></VOTABLE>", "holds 2 tables");
  }

  @Test
  void givesTheInfoAfterTheTable() throws IOException {
    try (InputStream in =
        Files.newInputStream(Outside.shared("services/recorded/status-overflow.xml"))) {
      assertThat(VoDocument.read(in, TableLimits.DEFAULT).infos())
          .anyMatch(info -> info.name().equals("QUERY_STATUS") && info.value().equals("OVERFLOW"));
    }
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void readsLongBinaryStreams(boolean binary2) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    new VOTableWriter(binary2 ? DataFormat.BINARY2 : DataFormat.BINARY, true)
        .writeStarTable(numbers(5000), out);
    StarTable table = read(out.toByteArray(), TableLimits.DEFAULT);
    assertThat(table.getRowCount()).isEqualTo(5000);
    assertThat(table.getRow(4999)).containsExactly(4999L, "star 4999");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "PARQUET"})
  void keepsToItsLimits(TableFormat format) throws IOException {
    byte[] bytes = bytes(numbers(1000), format);
    assertThat(read(bytes, new TableLimits(1 << 20, 1000, 2)).getRowCount()).isEqualTo(1000);
    for (TableLimits limits :
        List.of(
            new TableLimits(1 << 20, 999, 2),
            new TableLimits(1 << 20, 1000, 1),
            new TableLimits(4096, 1000, 2))) {
      assertThatThrownBy(() -> read(bytes, limits)).isInstanceOf(TableLimits.Exceeded.class);
    }
  }

  @Test
  void limitsWhatASmallFileUnpacksTo() throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(voTable(TEXT, cell("a".repeat(2 << 20))).getBytes(StandardCharsets.UTF_8));
    }
    assertThat(read(packed.toByteArray(), TableLimits.DEFAULT).getRowCount()).isOne();
    assertThatThrownBy(() -> read(packed.toByteArray(), new TableLimits(1 << 20, 10, 10)))
        .hasMessageContaining("limit of 1 MB when unpacked");
    assertRefused(
        voTable("<FIELD name='x' datatype='double' arraysize='2000000000'/>", cell("1")), "limit");
  }

  @ParameterizedTest
  @EnumSource(names = {"VOTABLE", "FITS", "ECSV", "PARQUET"})
  void damageGivesATableOrAClearError(TableFormat format) throws IOException {
    byte[] whole = bytes(numbers(20), format);
    Random random = new Random(7);
    for (int trial = 0; trial < 20; trial++) {
      byte[] damaged =
          Arrays.copyOf(whole, trial % 2 == 0 ? whole.length : 1 + random.nextInt(whole.length));
      damaged[random.nextInt(damaged.length)] = (byte) random.nextInt();
      Throwable thrown = catchThrowable(() -> read(damaged, TableLimits.DEFAULT));
      if (thrown != null) {
        assertThat(thrown).isInstanceOf(TableFormatException.class);
      }
    }
  }
}
