package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.subdwarf.catalogs.frames.TestFrames.at;
import static org.subdwarf.catalogs.frames.TestFrames.pixels;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

class FolderCutterTest {
  private static final Field LOWER = new Field(1, 1, 1);
  private static final Field UPPER = new Field(1, 1, 2);

  @TempDir Path folder;

  @BeforeEach
  void writeTwoOverlappingFields() throws IOException {
    TestFrames.writeField(folder, LOWER, TestFrames.WCS);
    TestFrames.writeField(folder, UPPER, TestFrames.WCS.from(0, 80));
  }

  @Test
  void aStampStartsAtTheCeilingOf24PixelsBeforeTheStarAndIsZeroOffTheFrame() throws IOException {
    Frame frame = Frame.read(folder.resolve(LOWER.frameName(Band.G)));
    Stamp stamp = new Stamp(pixels(cut(10.2, 49.9, LOWER)));
    assertThat(stamp.at(Band.G, 0, 13)).isEqualTo(frame.at(26, 0));
    assertThat(stamp.at(Band.G, 47, 47)).isEqualTo(frame.at(73, 34));
    assertThat(stamp.at(Band.G, 0, 12)).isZero();
  }

  @Test
  void ofOverlappingFieldsTheOneWithMoreRoomIsTakenUnlessItLacksAFrame() throws IOException {
    assertThat(((Cut.Done) cut(50, 90, null)).field()).isEqualTo(LOWER);
    assertThat(((Cut.Done) cut(50, 110, null)).field()).isEqualTo(UPPER);
    Files.delete(folder.resolve(UPPER.frameName(Band.R)));
    assertThat(((Cut.Done) cut(50, 110, null)).field()).isEqualTo(LOWER);
    assertThat(failure(cut(50, 170, null)).reason())
        .contains(UPPER.frameName(Band.R), "no such file");
  }

  @Test
  void aStarOnNoFrameIsOutsideUnlessAnUnreadableFieldMightHoldIt() throws IOException {
    assertThat(failure(cut(50, 900, null)).status()).isEqualTo(Status.OUTSIDE_SDSS);
    StampRequest antipode = new StampRequest(new SkyPosition(179.999, -20), LOWER, null);
    assertThat(failure(StampCutter.ofFolder(folder).cut(List.of(antipode)).getFirst()).status())
        .isEqualTo(Status.OUTSIDE_SDSS);
    Files.createFile(folder.resolve(new Field(1, 1, 3).frameName(Band.R)));
    assertThat(failure(cut(50, 900, null)).status()).isEqualTo(Status.UNAVAILABLE);
    assertThat(cut(50, 50, null)).isInstanceOf(Cut.Done.class);
  }

  @Test
  void unpackedFramesInATreeGiveTheSameStamp() throws IOException {
    float[] expected = pixels(cut(50, 50, LOWER));
    Path tree = Files.createDirectories(folder.resolve("301/1/1"));
    for (Band band : Band.values()) {
      Path packed = folder.resolve(LOWER.frameName(band));
      Files.write(
          tree.resolve(LOWER.frameName(band).replace(".bz2", "")),
          Bzip2.decode(Files.readAllBytes(packed)));
      Files.delete(packed);
    }
    assertThat(pixels(cut(50, 50, null))).isEqualTo(expected);
  }

  @Test
  void aFolderWithoutFramesIsRefused(@TempDir Path empty) {
    assertThatThrownBy(() -> StampCutter.ofFolder(empty))
        .isInstanceOf(InputException.class)
        .hasMessageContaining("frame-g-");
    assertThatThrownBy(() -> StampCutter.ofFolder(empty.resolve("absent")))
        .isInstanceOf(InputException.class);
  }

  @Test
  void theProjectionInvertsItselfAnywhereOnTheSky() {
    Random random = new Random(3);
    for (int trial = 0; trial < 1000; trial++) {
      double angle = random.nextDouble(7);
      double cos = 1.1e-4 * Math.cos(angle);
      double sin = 1.1e-4 * Math.sin(angle);
      double dec = trial % 10 == 0 ? 89.99 : random.nextDouble(-90, 90);
      Wcs wcs =
          new Wcs(
              new SkyPosition(random.nextDouble(-1, 1), dec),
              new Wcs.Pixel(1024, 744),
              -sin,
              cos,
              cos,
              sin);
      Wcs.Pixel pixel = new Wcs.Pixel(random.nextDouble(2048), random.nextDouble(1489));
      Wcs.Pixel back = wcs.toPixel(wcs.toSky(pixel));
      assertThat(Math.hypot(back.x() - pixel.x(), back.y() - pixel.y())).isLessThan(1e-6);
    }
  }

  private Cut cut(double x, double y, @Nullable Field field) throws IOException {
    try (StampCutter cutter = StampCutter.ofFolder(folder)) {
      return cutter.cut(List.of(new StampRequest(at(x, y), field, null))).getFirst();
    }
  }

  private static Failure failure(Cut cut) {
    return ((Cut.Failed) cut).failure();
  }
}
