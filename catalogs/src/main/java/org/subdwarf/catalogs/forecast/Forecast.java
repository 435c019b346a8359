package org.subdwarf.catalogs.forecast;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.sky.Cone;

/**
 * What classifying some stars of the real archives may cost, with nothing cached.
 *
 * @param fields the SDSS fields that the stars are expected to fall in
 */
public record Forecast(long stars, double fields) {
  /** The line that {@link #leastTime} and {@link #mostTime} assume. */
  public static final int MEGABITS_PER_SECOND = 100;

  /** Five compressed frames. */
  private static final double FIELD_GB = 0.017;

  /** The share of a frame that one stamp needs, where the server honours byte ranges. */
  private static final double RANGED_SHARE = 0.5;

  /** A field without its overlap with the next: 2048 by 1361 pixels of 0.396 arcsec. */
  private static final double FIELD_SQUARE_DEG = 2048 * 1361 * Math.pow(0.396 / 3600, 2);

  /** The unique area of SDSS imaging (Aihara et al. 2011). */
  private static final double SURVEY_SQUARE_DEG = 14_555;

  /** Takes the stars to be strewn at random over the cone, or else over the whole survey. */
  public static Forecast of(long stars, @Nullable Cone cone) {
    double area = Math.min(SURVEY_SQUARE_DEG, cone == null ? Double.MAX_VALUE : squareDeg(cone));
    // A small cone still touches whole fields, so its side grows by one field.
    double available = Math.pow(Math.sqrt(area / FIELD_SQUARE_DEG) + 1, 2);
    return new Forecast(stars, available * (1 - Math.pow(1 - 1 / available, (double) stars)));
  }

  /** If every frame is fetched whole. */
  public double mostGigabytes() {
    return fields * FIELD_GB;
  }

  /** If only the parts of frames that hold stamps are fetched. */
  public double leastGigabytes() {
    return Math.min(fields, stars * RANGED_SHARE) * FIELD_GB;
  }

  public Duration leastTime() {
    return toFetch(leastGigabytes());
  }

  public Duration mostTime() {
    return toFetch(mostGigabytes());
  }

  private static Duration toFetch(double gigabytes) {
    return Duration.ofSeconds((long) Math.ceil(gigabytes * 8000 / MEGABITS_PER_SECOND));
  }

  private static double squareDeg(Cone cone) {
    return 2
        * Math.PI
        * (1 - Math.cos(Math.toRadians(cone.radiusDeg())))
        * Math.pow(Math.toDegrees(1), 2);
  }
}
