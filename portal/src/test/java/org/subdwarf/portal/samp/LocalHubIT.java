package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.subdwarf.portal.samp.Servers.column;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.subdwarf.portal.Portal;
import org.subdwarf.portal.Tab;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.RowPermutedStarTable;
import uk.ac.starlink.table.StarTable;

/** A portal on the user's machine. Each test starts a new hub, which the portal has to find. */
class LocalHubIT {
  private static final String CLASSIFY = "subdwarf.classify";
  private static final String COLUMNS = "source_id, p_hot AS expected";

  private static Portal portal;

  @BeforeAll
  static void start() throws IOException {
    portal = Servers.local();
  }

  private static Map<String, String> table(StarTable table, TableFormat format) throws IOException {
    return Map.of("url", Servers.save(table, format).toUri().toString(), "name", "my stars");
  }

  private static void assertClassified(Object url, int rows) throws IOException {
    StarTable result = Servers.fetch(url);
    assertThat(column(result, "p_hot")).hasSize(rows).isEqualTo(column(result, "expected"));
  }

  @Test
  void classifiesPrivately() throws IOException {
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE)) {
      StarTable stars = Servers.searched(COLUMNS, 60);
      String url =
          new Peer(hub)
              .call(CLASSIFY, table(stars, TableFormat.VOTABLE))
              .getResult()
              .get("url")
              .toString();
      assertClassified(url, 60);
      assertThatThrownBy(() -> Servers.fetch(url.replace("/samp/", "/samp/0")))
          .isInstanceOf(java.io.FileNotFoundException.class);
      assertThat(
              Servers.fetch(portal.url() + "/tap/sync?LANG=ADQL&QUERY=SELECT+*+FROM+subdwarf.runs")
                  .getRowCount())
          .isOne();
    }
  }

  @Test
  void saysWhatIsWrong() throws IOException {
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE)) {
      Peer peer = new Peer(hub);
      Path text = Files.writeString(Servers.FOLDER.resolve("notes.txt"), "not a table");
      Map.of(
              Map.<String, String>of(), "needs the parameter 'url'",
              Map.of("url", Servers.FOLDER.resolve("absent.vot").toUri().toString()),
                  "no such file",
              Map.of("url", text.toUri().toString()), "not a VOTable",
              table(Servers.searched("p_hot", 2), TableFormat.VOTABLE), "no RA and Dec")
          .forEach((parameters, words) -> assertThat(error(peer, parameters)).contains(words));
    }
  }

  private static String error(Peer peer, Map<String, String> parameters) {
    try {
      return peer.call(CLASSIFY, parameters).getErrInfo().getErrortxt();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void sendsASmallTableBack() throws IOException {
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE)) {
      Peer peer = new Peer(hub);
      peer.call("table.load.fits", table(Servers.searched(COLUMNS, 5), TableFormat.FITS));
      Message back = peer.next("table.load.votable");
      assertThat(back.getParam("name")).isEqualTo("my stars (classified)");
      assertClassified(back.getParam("url"), 5);
    }
  }

  @Test
  void asksBeforeClassifyingALargeBroadcast() throws IOException {
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE);
        Tab tab = new Tab(portal)) {
      Peer peer = new Peer(hub);
      peer.portal();
      long runsBefore = runs();
      Map<String, String> table = table(Servers.searched(COLUMNS, 51), TableFormat.VOTABLE);
      peer.hub.callAll("tag", new Message("table.load.votable", table));
      assertThat(peer.response().getErrInfo().getErrortxt())
          .contains("51 rows", portal.url() + "/topcat");
      assertThat(runs()).isEqualTo(runsBefore);

      tab.open("/topcat").getByText("Viewer sent “my stars”, with 51 rows.").waitFor();
      tab.screenshots("topcat");
      tab.button("Classify").click();
      assertClassified(peer.next("table.load.votable").getParam("url"), 51);
    }
  }

  @Test
  void reportsProgressAndCancels() throws IOException {
    try (PrivateHub hub = new PrivateHub(Servers.LOCK_FILE)) {
      Peer peer = new Peer(hub);
      StarTable many = new RowPermutedStarTable(Servers.searched(COLUMNS, 1), new long[20_000]);
      String id =
          peer.hub.call(
              peer.portal(), "tag", new Message(CLASSIFY, table(many, TableFormat.VOTABLE)));
      Message progress = peer.next("samp.msg.progress");
      assertThat(progress.getParam("msgid")).isEqualTo(id);
      assertThat(progress.getParam("txt").toString()).contains("of 20000 stars");
      Response byAnother = new Peer(hub).call("subdwarf.cancel", Map.of("msgid", id));
      assertThat(byAnother.isOK()).isFalse();
      assertThat(peer.call("subdwarf.cancel", Map.of("msgid", id)).isOK()).isTrue();
      assertThat(peer.response().getErrInfo().getErrortxt()).contains("cancelled");
    }
  }

  @Test
  void worksWithAstropysHub() throws IOException {
    String script =
        """
        import sys, time
        from astropy.samp import SAMPHubServer, SAMPIntegratedClient, conf
        conf.use_internet = False
        hub = SAMPHubServer(addr='127.0.0.1', lockfile=sys.argv[1], web_profile=False)
        hub.start()
        try:
            client = SAMPIntegratedClient(addr='127.0.0.1')
            client.connect(hub=hub)
            while not (found := client.get_subscribed_clients('subdwarf.classify')):
                time.sleep(0.1)
            reply = client.ecall_and_wait(list(found)[0], 'subdwarf.classify', '120', url=sys.argv[2])
            print('RESULT', reply['samp.result']['url'])
            client.disconnect()
        finally:
            hub.stop()
        """;
    String url = table(Servers.searched(COLUMNS, 3), TableFormat.VOTABLE).get("url");
    String output =
        Command.run(Outside.python("astropy"), "-c", script, Servers.LOCK_FILE.toString(), url)
            .output();
    assertClassified(output.replaceFirst("(?s).*RESULT (\\S+).*", "$1"), 3);
  }

  private static long runs() throws IOException {
    try (Stream<Path> folders = Files.list(portal.data().resolve("runs"))) {
      return folders.count();
    }
  }
}
