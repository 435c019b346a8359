package org.subdwarf.catalogs.star;

import java.util.Comparator;
import java.util.Locale;
import org.subdwarf.model.stamp.Band;

/** One SDSS field, which is five frames. */
public record Field(int run, int camcol, int field) implements Comparable<Field> {
  private static final Comparator<Field> ORDER =
      Comparator.comparingInt(Field::run)
          .thenComparingInt(Field::camcol)
          .thenComparingInt(Field::field);

  /** The field whose numbers an SDSS objID packs. */
  public static Field ofObjId(long objId) {
    return new Field(
        (int) (objId >> 32 & 0xFFFF), (int) (objId >> 29 & 7), (int) (objId >> 16 & 0xFFF));
  }

  public String frameName(Band band) {
    return String.format(
        Locale.ROOT, "frame-%s-%06d-%d-%04d.fits.bz2", band.letter(), run, camcol, field);
  }

  @Override
  public int compareTo(Field other) {
    return ORDER.compare(this, other);
  }

  @Override
  public String toString() {
    return run + "-" + camcol + "-" + field;
  }
}
