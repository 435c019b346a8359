package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.util.Optional;
import org.subdwarf.vo.sky.SkyPosition;

/** Finds objects by name. */
public interface NameResolver {
  /** The object's J2000 position, if the name is known. */
  Optional<SkyPosition> resolve(String name) throws IOException;
}
