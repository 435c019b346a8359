package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.sky.SkyPosition;

class StampCutterTest {
  private static final int[][] PIXELS = {
    {1000, 700}, {3, 20}, {2040, 1480}, {500, 1100}, {900, 440}, {-15, 330}
  };

  @TempDir Path folder;

  @Test
  void cutsRealFramesBitForBitAsAstropyDoes() throws IOException {
    Path frames = Outside.shared("sky/frames");
    Path peer = Outside.shared("peers/frames_peer.py");
    String python = Outside.python("astropy");
    List<StampRequest> requests = new ArrayList<>();
    StringBuilder table = new StringBuilder("ra,dec,run,camcol,field\n");
    Random random = new Random(1);
    for (Field field : List.of(new Field(94, 1, 12), new Field(2583, 2, 136))) {
      RangeSource file = RangeSource.of(FrameFolder.open(frames).file(field, Band.R));
      Wcs wcs = FramePixels.use(file, FramePixels::header).wcs();
      for (int[] at : PIXELS) {
        SkyPosition star =
            wcs.toSky(new Wcs.Pixel(at[0] + random.nextDouble(), at[1] + random.nextDouble()));
        requests.add(new StampRequest(star, field, null));
        table.append(
            star.raDeg() + "," + star.decDeg() + "," + field.toString().replace('-', ',') + "\n");
      }
    }
    Path csv = Files.writeString(folder.resolve("stars.csv"), table);
    Path expected = folder.resolve("peer.fits");
    Command.run(python, peer.toString(), csv.toString(), frames.toString(), expected.toString())
        .output();

    try (StampCutter cutter = StampCutter.ofFolder(frames);
        Cube cube = Cube.open(expected)) {
      List<Cut> cuts = cutter.cut(requests);
      for (int i = 0; i < requests.size(); i++) {
        assertThat(((Cut.Done) cuts.get(i)).stamp().pixels()).isEqualTo(cube.stamp(i).pixels());
      }
      assertThat(cuts.subList(0, 3))
          .extracting(cut -> ((Cut.Done) cut).edge())
          .containsExactly(false, true, true);
    }
  }

  @Test
  void astropyFindsTheStarAtTheCentreOfEachBandOfAKeptStamp() throws IOException {
    SkyPosition subdwarf = new SkyPosition(323.2636793, -0.7863869);
    Path kept = folder.resolve("stamp.fits");
    try (StampCutter cutter = StampCutter.ofFolder(Outside.shared("sky/frames"))) {
      Cut.Done done =
          (Cut.Done) cutter.cut(List.of(new StampRequest(subdwarf, null, kept))).getFirst();
      assertThat(done.field()).isEqualTo(new Field(2583, 2, 136));
      assertThat(StampFile.read(kept).pixels()).isEqualTo(done.stamp().pixels());
    }
    String script =
        """
        import sys
        from astropy.io import fits
        from astropy.wcs import WCS
        hdus = fits.open(sys.argv[1])
        hdus.verify("exception")
        for key in " UGRIZ":
            wcs = WCS(hdus[0].header, key=key, naxis=2)
            print(*wcs.all_world2pix(323.2636793, -0.7863869, 0))
        """;
    String printed = Command.run(Outside.python("astropy"), "-c", script, kept.toString()).output();
    assertThat(
            printed
                .strip()
                .lines()
                .flatMap(line -> Stream.of(line.split(" ")))
                .map(Double::parseDouble))
        .hasSize(12)
        .allSatisfy(pixel -> assertThat(pixel).isBetween(23.0, 24.0));
  }
}
