package org.subdwarf.portal.samp;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.subdwarf.catalogs.Version;
import org.subdwarf.vo.samp.Incoming;
import org.subdwarf.vo.samp.MTypes;
import org.subdwarf.vo.samp.SampClient;

/**
 * The portal as a client of one hub.
 *
 * @param server the portal's address, as the hub's other clients reach it
 * @param tables those that were sent from pages that are still open
 */
record Session(SampClient client, URI server, Set<SharedTable> tables) {
  static final String NAME = "Subdwarf";

  Session(SampClient client, URI server) {
    this(client, server, ConcurrentHashMap.newKeySet());
  }

  void declare(ClassifyHandlers classify, String archive) throws IOException {
    Map<String, SampClient.Handler> handlers = new HashMap<>(classify.byMType());
    for (String mtype : List.of(MTypes.SELECT_ROWS, MTypes.HIGHLIGHT_ROW, MTypes.POINT_AT_SKY)) {
      handlers.put(mtype, this::follow);
    }
    client.declare(
        Map.of(
            "samp.name",
            NAME,
            "samp.description.text",
            SampClient.ascii("Classifies hot subdwarfs, using " + archive),
            "samp.documentation.url",
            server.resolve("topcat").toString(),
            "subdwarf.version",
            Version.CURRENT),
        handlers);
  }

  /** Sends a message to all who take it, but for other portals. Returns those whom it reached. */
  List<String> broadcast(String mtype, Map<String, ?> parameters) throws IOException {
    Set<String> portals = client.subscribers(ClassifyHandlers.CLASSIFY);
    return client.subscribers(mtype).stream()
        .filter(other -> !portals.contains(other) && client.tell(other, mtype, parameters))
        .toList();
  }

  private Map<String, String> follow(Incoming incoming) throws IOException {
    for (SharedTable table : tables) {
      table.receive(incoming);
    }
    return Map.of();
  }
}
