package org.subdwarf.portal.samp;

import static org.assertj.core.api.Assertions.assertThat;
import static org.subdwarf.portal.samp.Servers.column;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.assertions.PlaywrightAssertions;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.astrogrid.samp.Message;
import org.astrogrid.samp.Response;
import org.astrogrid.samp.web.ClientAuthorizer;
import org.astrogrid.samp.web.ClientAuthorizers;
import org.astrogrid.samp.web.CorsHttpServer;
import org.astrogrid.samp.web.ListMessageRestriction;
import org.astrogrid.samp.web.OriginAuthorizers;
import org.astrogrid.samp.web.WebHubProfile;
import org.astrogrid.samp.xmlrpc.internal.InternalServer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.portal.Tab;
import org.subdwarf.vo.samp.PrivateHub;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** A hosted portal, which reaches JSAMP's hub through Chromium. */
class WebProfileIT {
  private static final String SEND = "Send to TOPCAT";
  private static final String CONNECT = "Connect through this tab";

  /**
   * With the restrictions of TOPCAT's own hub, but on loopback, and with a lock file unknown to the
   * servers.
   */
  private static PrivateHub hub(ClientAuthorizer user) throws IOException {
    WebHubProfile.ServerFactory onLoopback =
        new WebHubProfile.ServerFactory() {
          @Override
          public InternalServer createSampXmlRpcServer() throws IOException {
            ServerSocket socket =
                new ServerSocket(Servers.WEB_HUB_PORT, 0, InetAddress.getLoopbackAddress());
            CorsHttpServer server = new CorsHttpServer(socket, OriginAuthorizers.TRUE);
            server.setDaemon(true);
            return new InternalServer(server, "/");
          }
        };
    return new PrivateHub(
        Servers.FOLDER.resolve("web.lock"),
        new WebHubProfile(
            onLoopback,
            user,
            ListMessageRestriction.DEFAULT,
            WebHubProfile.createKeyGenerator(),
            true));
  }

  private static Tab tab() throws IOException {
    return new Tab(Servers.hosted()).tolerate(":" + Servers.WEB_HUB_PORT);
  }

  private static Map<String, String> stars() throws IOException {
    StarTable stars = Servers.searched("source_id, p_hot AS expected", 4);
    return Map.of("url", Servers.save(stars, TableFormat.VOTABLE).toUri().toString());
  }

  @Test
  void sendsCandidatesWhoseRowsThenFollowBothWays() throws IOException {
    try (PrivateHub hub = hub(ClientAuthorizers.TRUE);
        Tab tab = tab()) {
      Peer peer = new Peer(hub);
      Page page = tab.open("/candidates");
      tab.button(SEND).click();
      Message load = peer.next("table.load.votable");
      StarTable sent = Servers.fetch(load.getParam("url"));
      List<Object> ids = column(sent, "id");
      assertThat(page.locator(".summary").innerText()).startsWith(ids.size() + " stars");

      var cell = page.getByText(ids.get(2).toString()).boundingBox();
      page.mouse().click(cell.x + cell.width + 200, cell.y + cell.height / 2);
      assertThat(peer.next("table.highlight.row").getParam("row")).isEqualTo("2");
      assertThat(peer.next("coord.pointAt.sky").getParam("ra"))
          .isEqualTo(column(sent, "ra").get(2).toString());

      Object table = load.getParam("table-id");
      peer.call("table.highlight.row", Map.of("table-id", table, "row", "4"));
      awaitSelected(page, 4);
      peer.call(
          "coord.pointAt.sky",
          Map.of("ra", "" + column(sent, "ra").get(1), "dec", "" + column(sent, "dec").get(1)));
      awaitSelected(page, 1);
      peer.call(
          "table.select.rowList", Map.of("table-id", table, "row-list", List.of("0", "3", "5")));
      page.getByText(Pattern.compile("^3 stars")).waitFor();
      tab.button("Clear filters").click();
      assertThat((List<?>) peer.next("table.select.rowList").getParam("row-list"))
          .hasSameSizeAs(ids);
    }
  }

  private static void awaitSelected(Page page, int row) {
    page.locator(
            "vaadin-grid.stars tbody tr[aria-selected=true][aria-rowindex='" + (row + 2) + "']")
        .waitFor();
  }

  @Test
  void offersTheDownloadWhenThereIsNoHubOrItRefuses(@TempDir Path folder) throws IOException {
    try (Tab tab = tab()) {
      Page page = tab.open("/candidates");
      tab.button(SEND).click();
      page.getByText("No SAMP hub answers").waitFor();
      Path file = tab.download(tab.link("Download the VOTable"), folder);
      assertThat(TableFiles.read(file, TableLimits.DEFAULT).getRowCount()).isPositive();
      tab.button("Close").click();
      try (PrivateHub unused = hub(ClientAuthorizers.FALSE)) {
        tab.button(SEND).click();
        page.getByText("The SAMP hub refused").waitFor();
        PlaywrightAssertions.assertThat(tab.link("Download the VOTable")).hasCount(1);
      }
    }
  }

  @Test
  void classifiesForWhoeverHasSignedIn() throws IOException {
    try (PrivateHub hub = hub(ClientAuthorizers.TRUE);
        Tab tab = tab()) {
      Peer peer = new Peer(hub);
      Page page = tab.open("/topcat");
      tab.button(CONNECT).click();
      page.getByText("Connected to your SAMP hub").waitFor();
      assertThat(peer.call("subdwarf.classify", stars()).getErrInfo().getErrortxt())
          .contains("Sign in");

      page.request()
          .post(
              Servers.hosted().url() + "/login",
              com.microsoft.playwright.options.RequestOptions.create()
                  .setForm(
                      com.microsoft.playwright.options.FormData.create()
                          .set("username", Servers.USER)
                          .set("password", Servers.PASSWORD)));
      tab.open("/topcat");
      tab.button(CONNECT).click();
      page.getByText("Connected to your SAMP hub").waitFor();
      // The connection outlives a move to another page.
      tab.link("Candidates").click();
      Response reply = peer.call("subdwarf.classify", stars());
      assertThat(reply.isOK()).as("%s", reply).isTrue();
      StarTable result = Servers.fetch(reply.getResult().get("url"));
      assertThat(column(result, "p_hot")).hasSize(4).isEqualTo(column(result, "expected"));

      String absent = Servers.FOLDER.resolve("absent.vot").toUri().toString();
      assertThat(peer.call("subdwarf.classify", Map.of("url", absent)).getErrInfo().getErrortxt())
          .contains("The SAMP hub could not read");
    }
  }
}
