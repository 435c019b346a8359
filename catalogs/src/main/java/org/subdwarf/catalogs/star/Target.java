package org.subdwarf.catalogs.star;

import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * A star to classify, as far as it is known: by name, Gaia id or position.
 *
 * @param position as given or resolved, at whatever epoch that was
 * @param field the frames that the user named
 * @param failure set once it is clear that the star can get no stamp
 * @param unlikeGaia whether the values that came with it contradicted those that Gaia then gave
 */
public record Target(
    @Nullable String name,
    @Nullable SkyPosition position,
    @Nullable Field field,
    GaiaSource gaia,
    @Nullable SdssObject sdss,
    @Nullable Failure failure,
    boolean unlikeGaia) {
  public static final Target UNKNOWN =
      new Target(null, null, null, GaiaSource.NONE, null, null, false);

  public Target withName(String value) {
    return new Target(value, position, field, gaia, sdss, failure, unlikeGaia);
  }

  public Target withPosition(SkyPosition value) {
    return new Target(name, value, field, gaia, sdss, failure, unlikeGaia);
  }

  public Target withField(Field value) {
    return new Target(name, position, value, gaia, sdss, failure, unlikeGaia);
  }

  public Target withGaia(GaiaSource value) {
    return new Target(name, position, field, value, sdss, failure, unlikeGaia);
  }

  /** With Gaia's own values, in place of any that it came with. */
  public Target identifiedAs(GaiaSource found) {
    boolean unlike = unlikeGaia || found.astrometry().contradicts(gaia.astrometry());
    return new Target(name, position, field, found.filledFrom(gaia), sdss, failure, unlike);
  }

  public Target withSdss(SdssObject value) {
    return new Target(name, position, field, gaia, value, failure, unlikeGaia);
  }

  public Target failed(Status status, String reason) {
    return new Target(name, position, field, gaia, sdss, new Failure(status, reason), unlikeGaia);
  }

  /** Where to centre the stamp: on the SDSS object, if there is one. */
  public @Nullable SkyPosition centre() {
    return sdss != null ? sdss.position() : position;
  }

  /** The cautions that its pixels do not show, given whether its stamp runs off a frame. */
  public Set<Flag> flags(boolean edge) {
    Set<Flag> flags = EnumSet.noneOf(Flag.class);
    if (sdss != null && !sdss.clean()) {
      flags.add(Flag.NOT_CLEAN);
    }
    if (unlikeGaia) {
      flags.add(Flag.UNLIKE_GAIA);
    }
    if (edge) {
      flags.add(Flag.EDGE);
    }
    return flags;
  }

  /** The frames to cut from: those that the user named, or else the SDSS object's. */
  public @Nullable Field frames() {
    return field == null && sdss != null ? Field.ofObjId(sdss.objId()) : field;
  }
}
