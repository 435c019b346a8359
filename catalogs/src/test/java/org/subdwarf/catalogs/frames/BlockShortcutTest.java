package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.http.ByteRange;
import org.subdwarf.vo.http.Download;

/** Whatever the file, reading by the block gives the pixels that were packed, or an error. */
class BlockShortcutTest {
  private static final int WIDTH = 500;
  private static final int HEIGHT = 1385;
  private static final int FULL_BLOCK = 99_981;

  private static float[] plain;
  private static byte[] packed;

  /** A server with ranges, which counts what it sends. */
  private static final class Ranges implements RangeSource {
    private final byte[] file;
    private long sent;

    Ranges(byte[] file) {
      this.file = file;
    }

    @Override
    public Download read(ByteRange range) {
      int start = (int) range.start();
      byte[] bytes =
          Arrays.copyOfRange(
              file, start, start + (int) Math.min(range.length(), file.length - start));
      sent += bytes.length;
      return new Download(bytes, start, file.length, "");
    }
  }

  @BeforeAll
  static void pack() throws IOException {
    plain = TestFrames.noise(WIDTH * HEIGHT, 1);
    packed = pack(plain, 1);
  }

  @Test
  void realFramesGiveAFullDecodesPixelsFromUnderHalfTheBytes() throws IOException {
    FrameFolder folder = FrameFolder.open(Outside.shared("sky/frames"));
    long sent = 0;
    long whole = 0;
    int turn = 0;
    for (Field field : folder.fields()) {
      Path file = folder.file(field, Band.values()[turn % Stamp.BANDS]);
      Frame frame = Frame.read(file);
      for (int row = 50 * turn++; row < frame.height() - Stamp.SIDE; row += 300) {
        Ranges server = new Ranges(Files.readAllBytes(file));
        assertRows(server, frame.pixels(), frame.width(), row);
        sent += server.sent;
        whole += server.file.length;
      }
    }
    assertThat(sent).isLessThan(whole / 2);
  }

  @Test
  void blocksOnTheWayToAStampAreNotDecoded() throws IOException {
    long[] marks = Bzip2.marks(packed, 0, packed.length);
    byte[] damaged = packed.clone();
    for (int block = 1; block < marks.length - 1; block++) {
      if (block < 13 || block > 15) {
        damaged[(int) (marks[block] / 8) + 5000] ^= 0x55;
      }
    }
    assertRows(whole(damaged), plain, WIDTH, 700);
    assertRows(new Ranges(damaged), plain, WIDTH, 700);
    assertThatThrownBy(() -> assertRows(whole(damaged), plain, WIDTH, 400))
        .hasMessageContaining("damaged");
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 64, 20_000, 300_000})
  void runsOfZerosShiftNothing(int length) throws IOException {
    float[] pixels = plain.clone();
    Arrays.fill(pixels, 150_000, 150_000 + length, 0);
    Arrays.fill(pixels, 600_000, 600_000 + Math.min(length, 2), 0);
    assertEveryPart(pack(pixels, 1), pixels);
  }

  /** The gap then has the length that one more block would give it. */
  @Test
  void zerosThatSaveAWholeBlockDoNotPassForOne() throws IOException {
    float[] pixels = plain.clone();
    int bytes = (FULL_BLOCK + 5 * (FULL_BLOCK / 250 + 1)) / 4 * 4;
    for (int extra = -1; extra <= 1; extra++) {
      System.arraycopy(plain, 0, pixels, 0, pixels.length);
      Arrays.fill(pixels, 100_000, 100_000 + bytes / 4 + extra, 0);
      assertEveryPart(pack(pixels, 1), pixels);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 3, 9})
  void anyBlockSizeWillDo(int level) throws IOException {
    assertEveryPart(pack(plain, level), plain);
  }

  @Test
  void floatsThatAreNotRoundedAreDecodedInOrder() throws IOException {
    float[] pixels = new float[plain.length];
    for (int i = 0; i < pixels.length; i++) {
      pixels[i] = i % 170_000 == 0 ? Float.intBitsToFloat(0x3c3c3c3c) : plain[i] * 1.1f;
    }
    assertEveryPart(pack(pixels, 1), pixels);
  }

  @Test
  void severalStreamsOrNoExtensionOrNoCompressionWillDo() throws IOException {
    byte[] fits = TestFrames.fits(plain, WIDTH, TestFrames.WCS);
    assertEveryPart(fits, plain);
    assertEveryPart(TestFrames.pack(Arrays.copyOf(fits, fits.length - 2880), 1), plain);
    assertEveryPart(
        TestFrames.join(
            TestFrames.pack(Arrays.copyOf(fits, 900_000), 1),
            TestFrames.pack(Arrays.copyOfRange(fits, 900_000, fits.length), 1)),
        plain);
  }

  @Test
  void damageGivesTheRightPixelsOrAnError() {
    long[] marks = Bzip2.marks(packed, 0, packed.length);
    SplittableRandom random = new SplittableRandom(7);
    int refused = 0;
    for (int trial = 0; trial < 100; trial++) {
      int at = random.nextInt(packed.length);
      int mark = (int) (marks[random.nextInt(marks.length)] / 8);
      byte[] file = packed.clone();
      switch (trial % 5) {
        case 0 -> file[at] ^= (byte) (1 << random.nextInt(8));
        case 1 -> file[mark + 2] ^= 1;
        case 2 -> file = Arrays.copyOf(file, at);
        case 3 ->
            file =
                TestFrames.join(
                    Arrays.copyOf(file, mark), Arrays.copyOfRange(file, at, file.length));
        default -> Arrays.fill(file, at, Math.min(file.length, at + 40_000), (byte) 0);
      }
      try {
        assertRows(
            trial % 2 == 0 ? whole(file) : new Ranges(file),
            plain,
            WIDTH,
            random.nextInt(HEIGHT - Stamp.SIDE));
      } catch (IOException e) {
        refused++;
      }
    }
    assertThat(refused).isBetween(30, 99);
  }

  @Test
  void aFileThatIsReplacedBetweenRangesIsFetchedAgain() throws IOException {
    float[] newer = TestFrames.noise(plain.length, 2);
    Ranges before = new Ranges(packed);
    Ranges after = new Ranges(pack(newer, 1));
    assertRows(
        range -> before.sent == 0 ? before.read(range) : after.read(range), newer, WIDTH, 900);
  }

  private static byte[] pack(float[] pixels, int level) throws IOException {
    return TestFrames.pack(TestFrames.fits(pixels, WIDTH, TestFrames.WCS), level);
  }

  private static RangeSource whole(byte[] file) {
    return range -> new Download(file, 0, file.length, "");
  }

  private static void assertEveryPart(byte[] file, float[] pixels) throws IOException {
    for (int row : new int[] {0, 280, 450, 690, 1000, HEIGHT - Stamp.SIDE}) {
      assertRows(whole(file), pixels, WIDTH, row);
      assertRows(new Ranges(file), pixels, WIDTH, row);
    }
  }

  private static void assertRows(RangeSource source, float[] expected, int width, int row)
      throws IOException {
    float[] read = new float[Stamp.SIDE * width];
    FramePixels.use(source, frame -> frame.read(row, 0, read.length).get(read));
    assertThat(
            Arrays.mismatch(read, 0, read.length, expected, row * width, row * width + read.length))
        .as("the first wrong pixel from row %d", row)
        .isEqualTo(-1);
  }
}
