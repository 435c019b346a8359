package org.subdwarf.catalogs.tables;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import java.util.List;
import java.util.Locale;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Chars;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.star.Target;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.sky.SkyPosition;

class StarQueryTest {
  @Property(seed = "1", tries = 200)
  void everySpellingGivesTheSamePosition(
      @ForAll @IntRange(max = 8_639_999) int raCentiseconds,
      @ForAll @IntRange(min = -3_239_999, max = 3_239_999) int decDeciarcsec) {
    SkyPosition truth = new SkyPosition(raCentiseconds / 24_000.0, decDeciarcsec / 36_000.0);
    String designation = truth.designation();
    String parts = "J(..)(..)(.{5})(...)(..)(.*)";
    String decimal = String.format(Locale.ROOT, "%.7f %.7f", truth.raDeg(), truth.decDeg());
    for (String spelling :
        List.of(
            "SDSS " + designation,
            designation.replaceFirst(parts, "$1:$2:$3 $4:$5:$6"),
            designation.replaceFirst(parts, "$1 $2 $3, $4 $5 $6").replace('-', '−'),
            designation.replaceFirst(parts, "$1h$2m$3s $4°$5′$6″"),
            designation.replaceFirst(parts, "$1 $2 $3$4 $5 $6"),
            decimal,
            decimal.replace(' ', ','),
            decimal.replace('.', ','),
            decimal.replace('.', ',').replace(' ', ';'),
            "RA=" + decimal.replace(" ", "°, Dec=") + "°")) {
      assertThat(StarQuery.parse(spelling).position().separationDeg(truth))
          .as(spelling)
          .isLessThan(1e-6);
    }
  }

  @Property(seed = "2", tries = 300)
  void anyTextGivesATableOrAMessage(
      @ForAll
          @Chars({'r', 'a', 'd', 'e', 'c', '1', '.', ',', ';', ' ', '-', ':', '"', '#', '\n', '\t'})
          @StringLength(max = 40)
          String text) {
    for (String given : List.of(text, "ra,dec\n" + text)) {
      Throwable thrown = catchThrowable(() -> UserTable.ofText(given));
      if (thrown != null) {
        assertThat(thrown).isInstanceOf(InputException.class);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Feige 34",
        "PG 0001+275",
        "HD 49798",
        "2MASS J21330328-0047109",
        "BD+28 4211",
        "3C 273",
        "SDSS J2133-0047",
        "40 Eri B",
        "HS 0705+6700",
        "PG 1047+003",
        "EC 14026-2647",
        "GALEX J213303.2-004710"
      })
  void leavesNamesToTheResolver(String name) {
    assertThat(StarQuery.parse(name)).isEqualTo(Target.UNKNOWN.withName(name));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "10 95",
        "400 10",
        "25:00:00 +10:00:00",
        "10:61:00 +10:00:00",
        "12.5",
        "1 2 3",
        "4.58E+18"
      })
  void refusesWhatIsNoStar(String text) {
    assertThatThrownBy(() -> StarQuery.parse(text)).isInstanceOf(InputException.class);
  }
}
