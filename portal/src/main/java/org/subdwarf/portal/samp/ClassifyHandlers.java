package org.subdwarf.portal.samp;

import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.samp.Incoming;
import org.subdwarf.vo.samp.MTypes;
import org.subdwarf.vo.samp.SampClient;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;

/** Answers the SAMP messages that ask for a table to be classified, on behalf of one user. */
final class ClassifyHandlers {
  static final String CLASSIFY = "subdwarf.classify";
  static final String CANCEL = "subdwarf.cancel";

  private record Call(String sender, String id) {}

  private final SampClient client;
  private final User user;
  private final URI server;
  private final ListClassifier classifier;
  private final Links links;
  private final Offers offers;
  private final Map<Call, Thread> inHand = new ConcurrentHashMap<>();

  ClassifyHandlers(
      SampClient client,
      User user,
      URI server,
      ListClassifier classifier,
      Links links,
      Offers offers) {
    this.client = client;
    this.user = user;
    this.server = server;
    this.classifier = classifier;
    this.links = links;
    this.offers = offers;
  }

  Map<String, SampClient.Handler> byMType() {
    return Map.of(
        CLASSIFY,
        cancellable(this::classify),
        CANCEL,
        this::cancel,
        MTypes.LOAD_VOTABLE,
        cancellable(this::load),
        MTypes.LOAD_FITS,
        cancellable(this::load));
  }

  private Map<String, String> classify(Incoming call) throws IOException, InterruptedException {
    String runId = run(call, read(call));
    List<DescribedValue> extras =
        call.optional("stamps").filter("1"::equals).isPresent()
            ? List.of(classifier.stampsLink(runId, user, server))
            : List.of();
    return Map.of("url", link(runId, extras) + "result.vot");
  }

  /** SAMP does not tell a message to us from one to everybody, so a large table waits for a yes. */
  private Map<String, String> load(Incoming call) throws IOException, InterruptedException {
    if (client.subscribers(CLASSIFY).contains(call.sender())) {
      // Two portals would hand a table back and forth for ever.
      return Map.of();
    }
    UserTable list = read(call);
    int rows = list.targets().size();
    if (rows <= offers.unaskedRows()) {
      return sendBack(call, list);
    }
    offers.add(user, name(call), client.nameOf(call.sender()), rows, () -> sendBack(call, list));
    throw new InputException(
        "The table has %s rows, and classifying them may download many gigabytes. Confirm it at %s, or send it as %s."
            .formatted(rows, server.resolve("topcat"), CLASSIFY));
  }

  private Map<String, String> sendBack(Incoming call, UserTable list)
      throws IOException, InterruptedException {
    String link = link(run(call, list), List.of());
    boolean takesVoTable = client.subscribers(MTypes.LOAD_VOTABLE).contains(call.sender());
    client.tell(
        call.sender(),
        takesVoTable ? MTypes.LOAD_VOTABLE : MTypes.LOAD_FITS,
        Map.of(
            "url", link + (takesVoTable ? "result.vot" : "result.fits"),
            "name", name(call) + " (classified)"));
    return Map.of("url", link + "result.vot");
  }

  private UserTable read(Incoming call) throws IOException {
    if (!user.mayWrite()) {
      throw new InputException("Sign in at " + server.resolve("login") + " to classify.");
    }
    return UserTable.of(client.load(call.required("url")), ColumnChoice.GUESS);
  }

  private String run(Incoming call, UserTable list) throws IOException, InterruptedException {
    String id = call.id();
    boolean listens = client.subscribers(MTypes.PROGRESS).contains(call.sender());
    return classifier.await(
        classifier.start(list, name(call), user),
        user,
        (words, percent) -> {
          if (id != null && listens) {
            client.tell(
                call.sender(),
                MTypes.PROGRESS,
                Map.of("msgid", id, "txt", SampClient.ascii(words), "percent", "" + percent));
          }
        });
  }

  private String link(String runId, List<DescribedValue> extras) {
    String path =
        links.addTable(() -> {
          StarTable result = classifier.result(runId, user);
          extras.forEach(result::setParameter);
          return result;
        });
    return server.resolve(path).toString();
  }

  private SampClient.Handler cancellable(SampClient.Handler handler) {
    return incoming -> {
      Call call =
          new Call(
              incoming.sender(), Objects.toString(incoming.id(), UUID.randomUUID().toString()));
      inHand.put(call, Thread.currentThread());
      try {
        return handler.handle(incoming);
      } catch (InterruptedException | java.nio.channels.ClosedByInterruptException e) {
        throw new IOException("The run was cancelled.", e);
      } finally {
        inHand.remove(call);
        // A late cancellation must not break off the reply.
        Thread.interrupted();
      }
    };
  }

  private Map<String, String> cancel(Incoming incoming) throws IOException {
    Thread stopped =
        inHand.computeIfPresent(
            new Call(incoming.sender(), incoming.required("msgid")),
            (call, thread) -> {
              thread.interrupt();
              return thread;
            });
    if (stopped == null) {
      throw new InputException("No call of yours with that msgid is in hand.");
    }
    return Map.of();
  }

  private static String name(Incoming call) {
    return SampClient.ascii(call.optional("name").orElse("A table from SAMP")).replace('\n', ' ');
  }
}
