package org.subdwarf.catalogs.frames;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * One stamp to cut.
 *
 * @param field null to find it by the WCS of local frames
 * @param keepAt where to leave the stamp as a {@link StampFile}, out of reach of cache eviction
 */
public record StampRequest(SkyPosition centre, @Nullable Field field, @Nullable Path keepAt) {}
