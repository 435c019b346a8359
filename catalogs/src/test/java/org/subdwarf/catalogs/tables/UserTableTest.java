package org.subdwarf.catalogs.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.sky.SkyPosition;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.StarTable;

class UserTableTest {
  private static final SkyPosition FIRST = new SkyPosition(323.26368, -0.78639);
  private static final SkyPosition SECOND = new SkyPosition(8.00992, 15.94358);

  /** A slash between spaces stands for the end of a line. */
  private static UserTable read(String text) {
    return UserTable.ofText(text.replace(" / ", "\n"));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "ra,dec / 323.26368,-0.78639 / 8.00992,15.94358",
        "\uFEFFRA,DEC\r / 323.26368,-0.78639\r / \r / ,\r / 8.00992,15.94358\r / ",
        "ra;dec / 323,26368;-0,78639 / 8,00992;15,94358",
        "ra,dec / \"323,26368\",\"-0,78639\" / \"8,00992\",\"15,94358\"",
        "sep=; / name;ra;dec / a, b;323,26368;−0,78639 / c;8,00992;15,94358",
        "My stars, by RA,, / Exported,2024, / ,, / name,ra,dec / a,323.26368,-0.78639 / # b,1,2 / c,8.00992,15.94358",
        "List of RA DEC name / ra, dec, note / 323.26368, -0.78639, \"a, b\" / 8.00992, 15.94358, c",
        "# made today / # ra dec / 323.26368   -0.78639 /   8.00992   15.94358",
        "#VizieR /  / _RAJ2000\t_DEJ2000\tName / deg\tdeg\t / ---\t---\t--- / 323.26368\t-00.78639\ta / 008.00992\t+15.94358\tb",
        "| ra | dec | / |---|---| / | 323.26368 | -0.78639 | / | 8.00992 | 15.94358 |",
        "R.A. (J2000),Decl. (J2000) / 21:33:03.28,-00:47:11.0 / 00 32 02.38,+15 56 36.9",
        "RA [rad],Dec [rad] / 5.64201557,-0.01372509 / 0.13979948,0.27826797",
        "```csv / ra,dec / -,- / ３23.26368,-0.78639 / 8.00992,15.94358 / ```",
        "ra,dec / rad,rad / 5.64201557,-0.01372509 / 0.13979948,0.27826797",
        "ra_hours,dec / 21.550912,-0.78639 / 0.53399467,15.94358",
        "ra_err,ra_gaia,dec_gaia,ra_sdss,dec_sdss / 1,323.26368,-0.78639,323.2637,-0.7864 / 1,8.00992,15.94358,,",
        "RAh,RAm,RAs,DE-,DEd,DEm,DEs / 21,33,03.28,-,00,47,11.0 / 00,32,02.38,+,15,56,36.9",
        "RA1950,DE1950,RA2000,DE2000 / 1,2,323.26368,-0.78639 / 3,4,8.00992,15.94358",
        "id,coordinates / 1,21h33m03.28s -00d47m11.0s / 2,00:32:02.38 +15:56:36.9",
        "ra,dec,note / 323.26368,-0.78639 / ra,dec,note / 8.00992,15.94358,\"two\nlines\"",
        "323.26368 -0.78639 / 8.00992, 15.94358",
        "323.26368,-0.78639 / 8.00992,15.94358",
        "a,323.26368,-0.78639 / b 2,8.00992,15.94358",
        "21 33 03.28 -00 47 11.0 / 00 32 02.38 15 56 36.9",
        "name / SDSS J213303.28-004710.9 / J003202.38+155636.9"
      })
  void findsTheSameStarsHoweverTheyAreWritten(String text) {
    List<Target> targets = read(text).targets();
    assertThat(targets).hasSize(2).allMatch(target -> target.failure() == null);
    assertThat(targets.get(0).position().separationDeg(FIRST) * 3600).isLessThan(0.2);
    assertThat(targets.get(1).position().separationDeg(SECOND) * 3600).isLessThan(0.2);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "ra_1,dec_1,ra_2,dec_2 / 1,2,3,4 | more than one position",
        "x,y / 1,2 | Its columns are 'x', 'y'",
        "name,ra / a,2 | only one coordinate",
        "RAB1950,DEB1950 / 1,2 | old equinox",
        "source_id / 4.58E+18 | rounded",
        "source_id / 4583627001381810000 / 2686845331794260000 | rounded",
        "ra,dec / 323:15:49,-00:47:11 / 08:00:35,15:56:36 / 100:00:00,1:00:00 | past 24 hours",
        "ra,dec / 08:30.9,+15:56:36 / 33:03.3,-00:47:11 | spreadsheet writes a time",
        "name,ra,dec / \"a,1,2 / b,3,4 | line 2 is never closed",
        "1.5,2.5,17.2,3 / 3.5,4.5,18.1,4.4 | 'col1', 'col2'",
        "# only a comment | empty"
      })
  void namesTheCause(String text, String cause) {
    assertThatThrownBy(() -> read(text))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(cause);
  }

  @Test
  void readsTheShortestTexts() {
    assertThat(read("M2").targets()).containsExactly(Target.UNKNOWN.withName("M2"));
    assertThatThrownBy(() -> read(" ")).hasMessageContaining("empty");
    assertThatThrownBy(() -> read("")).hasMessageContaining("empty");
  }

  @Test
  void badRowsFailAlone() {
    UserTable table = read("name,ra,dec / a,abc,2 / b,10,95 / ,,7 / c,1,2,3 / d,1,2 / e,400,2");
    assertThat(table.targets())
        .extracting(target -> target.failure() == null)
        .containsExactly(false, false, false, false, true, false);
    assertThat(table.targets().getFirst().failure().reason()).contains("'abc'");
  }

  @Test
  void readsNamesAndIds() {
    List<Target> targets =
        read("Feige 34 / Gaia DR3 4583627001381815936 / 4583627001381815937 / Gaia DR2 4583627001381815936 / 4.58E+18")
            .targets();
    assertThat(targets)
        .extracting(Target::name)
        .containsExactly("Feige 34", null, null, "Gaia DR2 4583627001381815936", null);
    assertThat(targets)
        .extracting(target -> target.gaia().sourceId())
        .containsExactly(null, 4583627001381815936L, 4583627001381815937L, null, null);
    assertThat(targets.getLast().failure().reason()).contains("rounded");
  }

  @Test
  void understandsVizierNames() {
    Target target =
        read("RA_ICRS,DE_ICRS,GaiaEDR3,GMAG,gmag,Gmag,Plx,e_Plx,RUWE,pmRA,pmDE,BP-RP,run,camcol,field / "
                + "1,2,4583627001381815936,4.1,16.2,16.5,0.8,0.05,1.1,3,-4,-0.4,94,1,12")
            .targets()
            .getFirst();
    assertThat(target.gaia())
        .isEqualTo(
            new GaiaSource(
                4583627001381815936L, new Astrometry(0.8, 0.05, 16.5, 1.1), 3, -4, -0.4));
    assertThat(target.field()).isEqualTo(new Field(94, 1, 12));
  }

  @Test
  void ignoresWhatIsNotGaias() {
    Target target =
        read("ra,dec,source_id,GMAG,parallax,pmra / 1,2,4.58E+18,4.1,-9999,NaN")
            .targets()
            .getFirst();
    assertThat(target.gaia()).isEqualTo(GaiaSource.NONE);
  }

  @Test
  void takesNoIdOfAnEarlierRelease() {
    Target target =
        read("designation,source_id / Gaia DR2 4583627001381815936,4583627001381815936")
            .targets()
            .getFirst();
    assertThat(target).isEqualTo(Target.UNKNOWN.withName("Gaia DR2 4583627001381815936"));
  }

  @Test
  void readsRunNumbersWithTheirThousandsSetOff() {
    assertThat(read("ra;dec;run;camcol;field / 1;2;1.035;6;17 / 1;2;2 583;2;136").targets())
        .extracting(Target::field)
        .containsExactly(new Field(1035, 6, 17), new Field(2583, 2, 136));
    assertThat(read("ra,dec,run,camcol,field / 1,2,1.035,6,17").targets().getFirst().field())
        .isNull();
  }

  @Test
  void givesColumnsBackUnchanged() throws IOException {
    String text =
        """
        code,ra,dec,source_id,specobjid,rounded,mag,when,sent
        007,10,-00:47:10.9,4583627001381815937,18455948482694615040,4.58E+18,18.50,2024-01-02,True
        12,0.0001,+15:56:36.9,,1,4.58E+18,-0.00,"a, b",NA
        """;
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    TableFormat.CSV.write(UserTable.ofText(text).table(), out);
    assertThat(out.toString(StandardCharsets.UTF_8)).isEqualTo(text);
  }

  @Test
  void takesTheColumnsThatTheUserNames() {
    InputStream in =
        new ByteArrayInputStream("x,y,ra,dec\n1,2,3,4".getBytes(StandardCharsets.UTF_8));
    UserTable table =
        UserTable.of(TableReader.read(in, "text"), new ColumnChoice("X", "y", null, null));
    assertThat(table.targets().getFirst().position()).isEqualTo(new SkyPosition(1, 2));
  }

  @ParameterizedTest
  @ValueSource(strings = {"gaia-dr3.csv", "gaia-dr3-binary2.vot", "gaia-dr3-tabledata.vot"})
  void readsTheGaiaArchivesFiles(String name) {
    StarTable table = TableReader.read(Outside.shared("services/recorded/" + name));
    assertThat(UserTable.of(table, ColumnChoice.GUESS).targets())
        .isNotEmpty()
        .allMatch(target -> target.position() != null && target.gaia().sourceId() != null);
  }

  @ParameterizedTest
  @ValueSource(strings = {"#N/A", "#DIV/0!", "#NAME?", "#WERT!"})
  void aRowThatStartsWithAFailedFormulaIsNoComment(String error) throws IOException {
    UserTable list =
        read("name,note,ra,dec / " + error + ",\"a, b\",1.5,2.5 / # c,,5,6 / d,,3.5,4.5");
    assertThat(list.targets())
        .extracting(Target::position)
        .containsExactly(new SkyPosition(1.5, 2.5), new SkyPosition(3.5, 4.5));
    assertThat(list.table().getRow(0)).startsWith(error, "a, b");
  }
}
