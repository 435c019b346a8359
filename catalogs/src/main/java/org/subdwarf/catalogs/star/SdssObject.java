package org.subdwarf.catalogs.star;

import org.subdwarf.vo.sky.SkyPosition;

/** A star's match in the SDSS photometric catalogue. */
public record SdssObject(long objId, SkyPosition position, boolean clean) {}
