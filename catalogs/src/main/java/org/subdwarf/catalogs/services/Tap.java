package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.vo.client.TapClient;
import org.subdwarf.vo.http.WebClient;
import uk.ac.starlink.table.StarTable;

/** One TAP service, which gets small requests synchronously and large ones as jobs. */
public final class Tap {
  /** The size of a request for a whole selection or catalogue. */
  public static final int LARGE = Integer.MAX_VALUE;

  private final TapClient client;
  private final int mostSyncStars;

  Tap(String name, URI base, Settings settings) {
    client =
        new TapClient(
            new WebClient(name, Connections.policy(settings, settings.integer("tap.connections"))),
            base,
            settings.integer("tap.fetch-rows"),
            Connections.seconds(settings, "tap.job-seconds"));
    mostSyncStars = settings.integer("tap.sync-stars");
  }

  /** Runs a query about so many stars. */
  public StarTable run(String adql, int stars) throws IOException {
    return stars <= mostSyncStars ? client.sync(adql, null) : client.async(adql, null);
  }

  /** Runs a query that joins the probes, as {@code TAP_UPLOAD.t}, to a table. */
  public StarTable run(String adql, List<Probe> probes) throws IOException {
    StarTable upload = Probe.table(probes);
    return probes.size() <= mostSyncStars ? client.sync(adql, upload) : client.async(adql, upload);
  }

  public TapClient client() {
    return client;
  }
}
