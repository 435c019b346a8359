package org.subdwarf.catalogs.demo;

import java.util.random.RandomGenerator;

/** What a simulated star truly is. */
public enum StarKind {
  SDB("sdB", 3.2, 14.8, 17.3, 60),
  SDO("sdO", 1.4, 15, 17.3, 70),
  /** A subdwarf with a cool main-sequence companion. */
  COMPOSITE("sdB+K", 0.5, 14.8, 17, 60),
  WHITE_DWARF("DA", 4.5, 15.5, 18.8, 35),
  HOT_HB("HBB", 2, 14.5, 16, 120),
  BHB("BHB", 8, 14.4, 15.1, 120),
  B("B", 2.5, 14.4, 15, 60),
  A("A", 22, 14.4, 16, 70),
  F("F", 44, 14.6, 17.2, 100),
  /** A G or K dwarf, too red for the selection. */
  COOL_DWARF("K", 11.8, 14.8, 18, 40),
  /** A nova-like variable, whose disc looks much like a subdwarf. */
  CATACLYSMIC("CV", 0.1, 15, 16.5, 40);

  /** A star before dust and distance. */
  record Body(Spectrum spectrum, double absoluteG) {}

  private final String spectralClass;
  private final double percent;
  private final double brightestG;
  private final double faintestG;
  private final double speedKmS;

  StarKind(
      String spectralClass, double percent, double brightestG, double faintestG, double speedKmS) {
    this.spectralClass = spectralClass;
    this.percent = percent;
    this.brightestG = brightestG;
    this.faintestG = faintestG;
    this.speedKmS = speedKmS;
  }

  public boolean isSubdwarf() {
    return this == SDB || this == SDO || this == COMPOSITE;
  }

  String spectralClass() {
    return spectralClass;
  }

  /** Even the smallest sky has one of each kind. */
  int countAmong(int stars) {
    return (int) Math.max(1, Math.round(stars * percent / 100));
  }

  /** The spread of each component of its velocity. */
  double speedKmS() {
    return speedKmS;
  }

  /** Faint stars are more common than bright ones. */
  double drawApparentG(RandomGenerator random) {
    return brightestG + (faintestG - brightestG) * Math.pow(random.nextDouble(), 0.8);
  }

  /** Draws a place along the kind's sequence, from its cool end to its hot end. */
  Body draw(RandomGenerator random) {
    double heat = random.nextDouble();
    double scatter = random.nextGaussian();
    return switch (this) {
      case SDB -> body(heat, 32_000, 50_000, 0.5, 0.17, 4.2 + 0.4 * heat + 0.3 * scatter);
      case SDO -> body(heat, 50_000, 80_000, 0.18, 0.08, 4.3 - 0.7 * heat + 0.45 * scatter);
      case COMPOSITE -> {
        Body hot = SDB.draw(random);
        Spectrum both = hot.spectrum.with(Spectrum.of(5200, 0.4), 0.6 + 1.8 * heat);
        yield new Body(both, hot.absoluteG + both.g() - hot.spectrum.g());
      }
      case WHITE_DWARF -> body(heat, 14_000, 60_000, 0.68, 0.2, 11.8 - 2.9 * heat + 0.3 * scatter);
      case HOT_HB -> body(heat, 19_000, 28_000, 0.98, 0.62, 1.3 + 1.3 * heat + 0.2 * scatter);
      case BHB -> body(heat, 13_500, 19_000, 1.35, 1.25, 0.6 + 0.6 * heat + 0.12 * scatter);
      case B -> body(heat, 17_500, 24_000, 1.15, 0.8, 0.9 - 0.9 * heat + 0.3 * scatter);
      case A -> body(heat, 8_000, 15_000, 0.62, 1.2, 3.6 - 2.1 * heat + 0.3 * scatter);
      case F -> body(heat, 6_900, 8_000, 0.25, 0.5, 5.1 - 1.4 * heat + 0.3 * scatter);
      case COOL_DWARF -> body(heat, 4_300, 6_500, 0.7, 0.3, 7.2 - 2.6 * heat + 0.25 * scatter);
      case CATACLYSMIC -> body(heat, 12_000, 18_000, 0.02, 0.15, 4.6 + 0.4 * scatter);
    };
  }

  private static Body body(
      double heat, double coolK, double hotK, double coolJump, double hotJump, double absoluteG) {
    double temperatureK = 1 / (1 / coolK + heat * (1 / hotK - 1 / coolK));
    return new Body(Spectrum.of(temperatureK, coolJump + heat * (hotJump - coolJump)), absoluteG);
  }
}
