package org.subdwarf.vo.sky;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import org.junit.jupiter.api.Test;

class SkyPositionTest {
  @Test
  void theGalacticCentreAndM31HaveTheirKnownCoordinates() {
    SkyPosition centre = new SkyPosition(266.404995, -28.936174);
    assertThat(Math.IEEEremainder(centre.galacticLongitudeDeg(), 360)).isCloseTo(0, within(1e-4));
    assertThat(centre.galacticLatitudeDeg()).isCloseTo(0, within(1e-4));
    SkyPosition m31 = new SkyPosition(10.68471, 41.26875);
    assertThat(m31.galacticLongitudeDeg()).isCloseTo(121.1743, within(1e-3));
    assertThat(m31.galacticLatitudeDeg()).isCloseTo(-21.5733, within(1e-3));
  }

  @Test
  void designationsTruncateAndKeepTheSignNearTheEquator() {
    assertThat(new SkyPosition(359.9999999, -0.50002).designation())
        .isEqualTo("J235959.99-003000.0");
    assertThat(new SkyPosition(-345, 90).designation()).isEqualTo("J010000.00+900000.0");
  }

  @Property(seed = "1", tries = 300)
  void separationAgreesWithTheChord(
      @ForAll @DoubleRange(min = -360, max = 720) double ra1,
      @ForAll @DoubleRange(min = -90, max = 90) double dec1,
      @ForAll @DoubleRange(min = -360, max = 720) double ra2,
      @ForAll @DoubleRange(min = -90, max = 90) double dec2) {
    double[] a = vector(ra1, dec1);
    double[] b = vector(ra2, dec2);
    double chord = Math.hypot(Math.hypot(a[0] - b[0], a[1] - b[1]), a[2] - b[2]);
    double separation = new SkyPosition(ra1, dec1).separationDeg(new SkyPosition(ra2, dec2));
    assertThat(2 * Math.sin(Math.toRadians(separation) / 2)).isCloseTo(chord, within(1e-12));
  }

  private static double[] vector(double raDeg, double decDeg) {
    double ra = Math.toRadians(raDeg);
    double dec = Math.toRadians(decDeg);
    return new double[] {Math.cos(ra) * Math.cos(dec), Math.sin(ra) * Math.cos(dec), Math.sin(dec)};
  }
}
