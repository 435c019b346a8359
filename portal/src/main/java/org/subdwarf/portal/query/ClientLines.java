package org.subdwarf.portal.query;

import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.server.VaadinServletRequest;
import java.net.URI;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.Ui;

/** What to paste into TOPCAT and pyvo, to run the query in hand there. */
final class ClientLines extends Div {
  private final String tapUrl;

  ClientLines(Access access) {
    tapUrl =
        access
            .publicUrl()
            .orElseGet(() ->
                URI.create(VaadinServletRequest.getCurrent().getRequestURL().toString())
                    .resolve("/"))
            .resolve("tap")
            .toString();
    addClassName("columns");
  }

  void show(String adql) {
    removeAll();
    add(
        Ui.card(
            "In TOPCAT",
            Ui.muted(
                "Open VO → Table Access Protocol (TAP) Query, paste this as the TAP URL, and press Use Service."),
            Ui.code(tapUrl),
            Ui.muted("Then paste the query as the ADQL text."),
            Ui.code(adql.strip())),
        Ui.card(
            "In Python",
            Ui.code(
                """
                import pyvo

                service = pyvo.dal.TAPService(%s)
                table = service.run_sync(""\"
                %s
                ""\").to_table()
                print(table)\
                """
                    .formatted('"' + tapUrl + '"', inTripleQuotes(adql.strip())))));
  }

  /** A query can come from a link, so it must not be able to end Python's string. */
  private static String inTripleQuotes(String text) {
    return text.replace("\\", "\\\\").replaceAll("\"(?=\")", "\\\\\"");
  }
}
