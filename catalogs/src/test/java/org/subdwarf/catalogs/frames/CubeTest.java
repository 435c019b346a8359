package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import nom.tam.fits.Fits;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.RowListStarTable;

class CubeTest {
  private final List<Stamp> stamps =
      List.of(
          new Stamp(TestFrames.noise(Stamp.LENGTH, 1)),
          new Stamp(TestFrames.noise(Stamp.LENGTH, 2)));

  @TempDir Path folder;

  @Test
  void stampsAndTheirTableComeBackAsTheyWereWrittenGzippedOrNot() throws IOException {
    Path file = write(2);
    Path gzipped = folder.resolve("cube.fits.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(gzipped))) {
      Files.copy(file, out);
    }
    for (Path path : List.of(file, gzipped)) {
      try (Cube cube = Cube.open(path)) {
        assertThat(cube.size()).isEqualTo(2);
        assertThat(cube.simulated()).isTrue();
        assertThat(cube.stamp(1).pixels()).isEqualTo(stamps.get(1).pixels());
        assertThat(cube.table().orElseThrow().getCell(1, 0)).isEqualTo(4583627001381815937L);
      }
    }
  }

  @Test
  void aCubeOfDoublesOrALoneStampIsACubeToo() throws IOException {
    double[][][][] doubles = new double[3][5][48][48];
    doubles[2][1][3][4] = 2.5;
    try (Cube cube = Cube.open(image(doubles))) {
      assertThat(cube.stamp(2).at(Band.G, 3, 4)).isEqualTo(2.5f);
      assertThat(cube.table()).isEmpty();
    }
    StampFile.write(stamps.getFirst(), folder.resolve("stamp.fits"));
    try (Cube cube = Cube.open(folder.resolve("stamp.fits"))) {
      assertThat(cube.stamp(0).pixels()).isEqualTo(stamps.getFirst().pixels());
    }
  }

  @Test
  void aFileThatIsNoCubeIsRefusedWithTheCause() throws IOException {
    assertRefused(image(new float[2][48][48][5]), "[5, 48, 48, 2]");
    assertRefused(image(new short[2][5][48][48]), "BITPIX is 16");
    assertRefused(write(3), "3 rows for 2 stamps");
    byte[] whole = Files.readAllBytes(write(2));
    Path file = folder.resolve("bad.fits");
    assertRefused(Files.write(file, Arrays.copyOf(whole, 60_000)), "after 1 of its 2 stamps");
    assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length - 2875)), "cut short");
    assertRefused(Files.write(file, Arrays.copyOf(whole, whole.length - 5000)), "FITS");
    assertRefused(Files.writeString(file, "ra,dec\n1,2\n"), "FITS");
    assertRefused(Files.writeString(file, ""), "FITS");
    assertRefused(folder.resolve("absent.fits"), "no file");
  }

  private static void assertRefused(Path file, String cause) {
    assertThatThrownBy(() -> Cube.open(file))
        .isInstanceOf(InputException.class)
        .hasMessageContainingAll(file.toString(), cause);
  }

  private Path write(int rows) throws IOException {
    RowListStarTable table =
        new RowListStarTable(new ColumnInfo[] {new ColumnInfo("source_id", Long.class, null)});
    IntStream.range(0, rows)
        .forEach(row -> table.addRow(new Object[] {4583627001381815936L + row}));
    Path file = folder.resolve("cube.fits");
    try (OutputStream out = Files.newOutputStream(file)) {
      Cube.write(stamps.size(), stamps.iterator(), table, true, out);
    }
    return file;
  }

  private Path image(Object array) throws IOException {
    Path file = Files.createTempFile(folder, "image", ".fits");
    try (Fits fits = new Fits()) {
      fits.addHDU(Fits.makeHDU(array));
      fits.write(file.toFile());
    }
    return file;
  }
}
