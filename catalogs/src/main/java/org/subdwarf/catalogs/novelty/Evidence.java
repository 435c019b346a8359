package org.subdwarf.catalogs.novelty;

import java.util.Optional;

/** What one catalogue says of the stars of a batch. */
interface Evidence {
  /** Empty if the catalogue was consulted and does not list the star with this index. */
  Optional<Novelty> on(int star);

  /** A catalogue that could not be consulted. */
  static Evidence missing(String name) {
    return star -> Optional.of(new Novelty(Novelty.Kind.UNCHECKED, name, null));
  }
}
