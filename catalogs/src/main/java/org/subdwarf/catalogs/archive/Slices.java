package org.subdwarf.catalogs.archive;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import org.subdwarf.catalogs.star.Target;

/** Keeps the finished parts of one selection, as each may have taken Gaia an hour. */
public interface Slices {
  /** The selected stars in a range of Gaia ids, both ends included. */
  record Slice(long firstId, long lastId, List<Target> stars) {}

  Slices NOT_KEPT =
      new Slices() {
        @Override
        public Optional<Slice> startingAt(long firstId) {
          return Optional.empty();
        }

        @Override
        public void keep(Slice slice) {}
      };

  Optional<Slice> startingAt(long firstId) throws IOException;

  void keep(Slice slice) throws IOException;
}
