package org.subdwarf.model.sample;

import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.stamp.Stamp;

/**
 * A labelled stamp. NaN marks a missing number.
 *
 * @param subtype a finer label for reports, such as "qso"; may be empty
 * @param weight its share in the loss, normally 1
 * @param ebv the reddening E(B−V) that was added in rendering or, for a real stamp, its table's
 */
public record Example(
    Stamp stamp,
    StarClass label,
    String subtype,
    double weight,
    double raDeg,
    double decDeg,
    Astrometry astrometry,
    double ebv) {}
