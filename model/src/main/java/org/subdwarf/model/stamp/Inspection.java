package org.subdwarf.model.stamp;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * What a stamp's pixels show, before any network sees them.
 *
 * @param reason for a status other than OK, the check that failed and by how much; else empty
 * @param photometry unmeasured if the pixels are damaged or not calibrated; without a source, what
 *     a star at the centre would have
 */
public record Inspection(Status status, String reason, Set<Flag> flags, Photometry photometry) {
  /** Measures and checks a stamp. Safe on any thread. */
  public static Inspection of(Stamp stamp) {
    List<Plane> planes = Arrays.stream(Band.values()).map(band -> Plane.of(stamp, band)).toList();
    Optional<Fault> unusable =
        PixelChecks.damage(stamp, planes).or(() -> PixelChecks.calibration(planes));
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    if (planes.stream().allMatch(plane -> plane.noise() > 0) && PixelChecks.atEdge(planes)) {
      flags.add(Flag.EDGE);
    }
    if (unusable.isPresent()) {
      Fault fault = unusable.get();
      return new Inspection(fault.status(), fault.reason(), flags, Photometry.unmeasured());
    }
    Measurement source = Measurement.of(planes);
    Optional<Fault> fault = SourceChecks.fault(planes, source);
    if (fault.isPresent()) {
      return new Inspection(fault.get().status(), fault.get().reason(), flags, source.photometry());
    }
    flags.addAll(SourceChecks.flags(source));
    return new Inspection(Status.OK, "", flags, source.photometry());
  }

  /** The same, with one more flag. */
  public Inspection with(Flag flag) {
    Set<Flag> more = EnumSet.of(flag);
    more.addAll(flags);
    return new Inspection(status, reason, more, photometry);
  }
}
