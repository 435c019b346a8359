package org.subdwarf.catalogs.browse;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.UUID;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.vetting.Reviews;
import org.subdwarf.catalogs.vetting.Vetting;
import org.subdwarf.model.InputException;

/** Makes the list of stars that a filter gives a user. */
public final class StarLists {
  /** A query that names so many stars is still well within the longest that ADQL may be. */
  private static final int MAX_SUBSET = 20_000;

  private static final int SUBSETS_KEPT = 64;

  private final Catalogue catalogue;
  private final RunStore store;
  private final Vetting vetting;
  private final LinkedHashMap<String, List<String>> subsets = new LinkedHashMap<>();

  /** The catalogue is the one with private runs. */
  public StarLists(Catalogue catalogue, RunStore store, Vetting vetting) {
    this.catalogue = catalogue;
    this.store = store;
    this.vetting = vetting;
  }

  /** Throws InputException if the filter names a run that the user may not see. */
  public StarList of(Filter filter, User user) throws IOException {
    Reviews reviews = vetting.seenBy(user);
    List<String> conditions = Conditions.of(filter, reviews);
    if (!filter.get(Filter.SUBSET).isEmpty()) {
      conditions.add(Conditions.among("id", subset(filter.get(Filter.SUBSET))));
    }
    StarList list = new StarList(catalogue, store, user, filter, reviews, conditions);
    list.requireVisible();
    return list;
  }

  /** Keeps star ids for a while, and returns the value of {@link Filter#SUBSET} that names them. */
  public synchronized String keepSubset(List<String> ids) {
    if (ids.size() > MAX_SUBSET) {
      throw new InputException(
          "A selection from another program can hold %d stars, and this has %d. Use the filters."
              .formatted(MAX_SUBSET, ids.size()));
    }
    String name = UUID.randomUUID().toString();
    subsets.put(name, List.copyOf(ids));
    if (subsets.size() > SUBSETS_KEPT) {
      subsets.pollFirstEntry();
    }
    return name;
  }

  private synchronized List<String> subset(String name) {
    List<String> ids = subsets.get(name);
    if (ids == null) {
      throw new InputException("That selection from another program has expired. Send it again.");
    }
    return ids;
  }
}
