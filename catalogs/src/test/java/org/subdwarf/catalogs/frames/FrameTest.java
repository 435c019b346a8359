package org.subdwarf.catalogs.frames;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import nom.tam.fits.Fits;
import org.junit.jupiter.api.Test;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.testing.Outside;

class FrameTest {
  @Test
  void readsARealFrameAsAWholeFitsReaderDoes() throws IOException {
    Path file = FrameFolder.open(Outside.shared("sky/frames")).file(new Field(94, 1, 12), Band.G);
    Frame frame = Frame.read(file);
    try (Fits fits = new Fits(file.toFile())) {
      float[][] rows = (float[][]) fits.readHDU().getKernel();
      assertThat(frame.height()).isEqualTo(rows.length);
      assertThat(Arrays.copyOf(frame.pixels(), frame.width())).isEqualTo(rows[0]);
      assertThat(frame.at(1488, 2047)).isEqualTo(rows[1488][2047]);
    }
  }
}
