package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.sky.SkyPosition;

class StampImageTest {
  /** Rows run east and columns north, as in an equatorial SDSS run. */
  private static final Wcs WCS =
      new Wcs(new SkyPosition(10, 40), new Wcs.Pixel(23.5, 23.5), 0, 1.1e-4, 1.1e-4, 0);

  @TempDir Path folder;

  @ParameterizedTest
  @EnumSource(Stretch.class)
  void northUpPutsANorthEasternStarAtTheUpperLeft(Stretch stretch) throws IOException {
    StampImage image = StampImage.read(starAt(40, 30, Band.R));
    assertThat(rgb(image.bandPng(Band.R, stretch, 2), 81, 95 - 60)).isEqualTo(0xFFFFFF);
    assertThat(rgb(image.northUp().bandPng(Band.R, stretch, 1), 47 - 30, 47 - 40))
        .isEqualTo(0xFFFFFF);
    assertThat(rgb(image.northUp().bandPng(Band.G, stretch, 1), 47 - 30, 47 - 40))
        .isLessThan(0xC0C0C0);
  }

  @Test
  void aStarThatIsBrightInGIsBlue() throws IOException {
    int rgb = rgb(StampImage.read(starAt(24, 24, Band.G)).colourPng(Stretch.ASINH, 1), 24, 23);
    assertThat(rgb & 0xFF).isEqualTo(255);
    assertThat(rgb >> 16).isLessThan(20);
  }

  @Test
  void aStampOfNoNumbersAndNoWcsStillGivesAPicture() throws IOException {
    float[] pixels = new float[Stamp.LENGTH];
    Arrays.fill(pixels, Float.NaN);
    StampImage image = StampImage.of(new Stamp(pixels)).northUp();
    assertThat(image.hasWcs()).isFalse();
    assertThat(rgb(image.colourPng(Stretch.LOG, 3), 143, 143)).isZero();
  }

  private Path starAt(int x, int y, Band bright) throws IOException {
    List<Cutout> planes = new ArrayList<>();
    for (Band band : Band.values()) {
      float[] pixels = TestFrames.noise(Stamp.PLANE, band.ordinal());
      pixels[y * Stamp.SIDE + x] = band == bright ? 50 : 0;
      planes.add(new Cutout(pixels, WCS, Coverage.FULL, false));
    }
    Path file = folder.resolve("stamp.fits");
    StampFile.of(new Field(1, 1, 1), planes).save(file);
    return file;
  }

  private static int rgb(byte[] png, int x, int y) throws IOException {
    BufferedImage image = ImageIO.read(new ByteArrayInputStream(png));
    return image.getRGB(x, y) & 0xFFFFFF;
  }
}
