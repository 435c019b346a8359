package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.demo.DemoStar;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;

class CutoutIT {
  @TempDir Path folder;

  @Test
  void astropyReadsTheCubeAndFindsThePeersPixelsAndAStatusForEachRow() throws IOException {
    Path frames = Outside.shared("sky/frames");
    String python = Outside.python("astropy");
    String good =
        "ra,dec,run,camcol,field,status\n323.2636793,-0.7863869,2583,2,136,mine\n336.6360833,-0.9549167,94,1,12,mine\n";
    Path table = Files.writeString(folder.resolve("good.csv"), good);
    String peer = folder.resolve("peer.fits").toString();
    Command.run(
            python,
            Outside.shared("peers/frames_peer.py").toString(),
            table.toString(),
            frames.toString(),
            peer)
        .output();

    Files.writeString(table, good + "10,95,94,1,12,x\n10,10,94,1,12,x\n10,10,94,1,99,x\n");
    Path cube = folder.resolve("cube.fits");
    Command cutout = Subdwarf.run("cutout", table, "--frames", frames, "-o", cube);
    assertThat(cutout.exit()).as(cutout.err()).isEqualTo(1);
    String script =
        """
        import sys
        from astropy.io import fits
        ours, peer = fits.open(sys.argv[1]), fits.getdata(sys.argv[2])
        ours.verify("exception")
        print(ours[0].data.shape, ours[0].data[:2].tobytes() == peer.tobytes(), ours[0].data[2:].any())
        print(*ours[1].data["status"], ours[1].data["status_input"][0])
        """;
    assertThat(Command.run(python, "-c", script, cube.toString(), peer).output().lines())
        .containsExactly(
            "(5, 5, 48, 48) True False", "ok ok bad_position outside_sdss unavailable mine");
  }

  @Test
  void aCubeFromAnArchiveCarriesGaiasValuesAndSaysThatItIsSimulated() throws IOException {
    Path sky = folder.resolve("sky");
    DemoStar star =
        DemoSky.generate(sky, 1, 20).stream()
            .filter(one -> one.listed().names().contains("Simulated sdB 1"))
            .findFirst()
            .orElseThrow();
    Path table = Files.writeString(folder.resolve("names.csv"), "name\nSimulated sdB 1\n");
    Path file = folder.resolve("cube.fits");
    Subdwarf.run("cutout", table, "--archive", sky, "--data", folder.resolve("data"), "-o", file)
        .output();
    try (Cube cube = Cube.open(file)) {
      assertThat(cube.simulated()).isTrue();
      assertThat(Inspection.of(cube.stamp(0)).status()).isEqualTo(Status.OK);
      GaiaSource read =
          UserTable.describingStamps(cube.table().orElseThrow(), ColumnChoice.GUESS)
              .targets()
              .getFirst()
              .gaia();
      assertThat(read.sourceId()).isEqualTo(star.listed().gaia().sourceId());
      assertThat(read.astrometry().parallaxMas())
          .isEqualTo(star.listed().gaia().astrometry().parallaxMas());
    }
  }

  @Test
  void refusesAnOutputThatIsNotFitsOrIsTheInput() throws IOException {
    Path table = Files.writeString(folder.resolve("stars.fits"), "ra,dec\n1,2\n");
    assertThat(
            Subdwarf.run("cutout", table, "--frames", folder, "-o", folder.resolve("a.csv")).err())
        .contains(".fits");
    assertThat(Subdwarf.run("cutout", table, "--frames", folder, "-o", table).exit()).isEqualTo(2);
    assertThat(table).hasContent("ra,dec\n1,2\n");
  }
}
