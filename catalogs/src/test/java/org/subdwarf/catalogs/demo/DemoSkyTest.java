package org.subdwarf.catalogs.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.FrameFolder;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.local.Listing;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Inspection;

class DemoSkyTest {
  @TempDir static Path sky;
  private static List<DemoStar> stars;

  @BeforeAll
  static void generate() throws IOException {
    stars = DemoSky.generate(sky, 1, 200);
  }

  @Test
  void hasEveryKindOfStarOfTroubleAndOfCatalogue() throws IOException {
    assertThat(stars).hasSize(200).extracting(DemoStar::kind).contains(StarKind.values());
    assertThat(stars).extracting(DemoStar::trouble).contains(Trouble.values());
    assertThat(stars)
        .flatExtracting(star -> star.listed().listings().keySet())
        .contains(Listing.values());
    assertThat(stars.stream().flatMap(star -> star.listed().names().stream()))
        .isNotEmpty()
        .allMatch(name -> name.startsWith("Simulated"));
    assertThat(new ArchiveFolder(sky).marker().simulated()).isTrue();
    assertThat(FrameFolder.open(sky).simulated()).isTrue();
    assertThat(
            UserTable.of(TableReader.read(sky.resolve(DemoSky.TRUTH)), ColumnChoice.GUESS)
                .targets())
        .hasSize(200);
  }

  @Test
  void eachStarIsOnItsFramesAsBrightAsGaiaSays() throws IOException {
    List<DemoStar> plain = stars.stream().filter(star -> star.trouble() == Trouble.NONE).toList();
    List<Cut> cuts =
        StampCutter.ofFolder(sky)
            .cut(
                plain.stream()
                    .map(star -> Objects.requireNonNull(star.listed().sdss()))
                    .map(sdss ->
                        new StampRequest(sdss.position(), Field.ofObjId(sdss.objId()), null))
                    .toList());
    for (int i = 0; i < plain.size(); i++) {
      Cut.Done done = (Cut.Done) cuts.get(i);
      assertThat(done.edge()).isFalse();
      double r =
          22.5
              - 2.5 * Math.log10(Inspection.of(done.stamp()).photometry().flux()[Band.R.ordinal()]);
      assertThat(r - plain.get(i).listed().gaia().astrometry().gMag()).isBetween(-0.2, 0.5);
    }
  }

  @Test
  void aSeedGivesTheSameFramesAgainAndClearsWhatAKillLeft(@TempDir Path parent) throws IOException {
    Files.createDirectories(parent.resolve(".again.partial-999999999/frames"));
    Path again = parent.resolve("again");
    assertThat(DemoSky.generate(again, 1, 200)).isEqualTo(stars);
    Field field = FrameFolder.open(sky).fields().getLast();
    assertThat(new ArchiveFolder(again).frame(field, Band.Z))
        .hasSameBinaryContentAs(new ArchiveFolder(sky).frame(field, Band.Z));
    assertThat(parent.toFile().list()).containsExactly("again");
  }

  @Test
  void neverWritesOverAFolderThatHoldsSomething() {
    assertThatThrownBy(() -> DemoSky.generate(sky, 2, 20)).isInstanceOf(InputException.class);
    assertThat(sky.resolve(DemoSky.TRUTH)).exists();
  }
}
