package org.subdwarf.portal.topcat;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.UI;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.ListItem;
import com.vaadin.flow.component.html.OrderedList;
import com.vaadin.flow.component.html.Paragraph;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.net.URI;
import java.util.Optional;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.portal.samp.Changes;
import org.subdwarf.portal.samp.Desktop;
import org.subdwarf.portal.samp.Offers;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Notices;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/** Offers the plugin, and shows how this page is joined to the user's SAMP hub. */
@Route(value = "topcat", layout = MainLayout.class)
@PageTitle("TOPCAT · Subdwarf")
public class TopcatView extends View {
  private final Desktop desktop;
  private final Offers offers;
  private final User user;
  private final boolean hosted;
  private final Div connection = Ui.stack();
  private final Div waiting = Ui.stack();
  private String failure = "";

  public TopcatView(Desktop desktop, Offers offers, Changes changes, Access access) {
    this.desktop = desktop;
    this.offers = offers;
    user = access.user();
    hosted = access.publicUrl().isPresent();
    add(
        Ui.heading(
            "TOPCAT", "Select rows of your own table, click, and get the scores as columns."),
        waiting,
        Ui.card("Connection", connection),
        Ui.columns(plugin(access.publicUrl()), withoutPlugin()));
    changes.follow(this, this::refresh);
  }

  private Component plugin(Optional<URI> portal) {
    String properties =
        PluginJar.TOOL_PROPERTY
            + portal.map(url -> " " + PluginJar.PORTAL_PROPERTY + url).orElse("");
    return Ui.card(
        "With the plugin",
        Ui.row(Ui.download("Download the plugin", "topcat/" + PluginJar.FILE_NAME)),
        new Paragraph("In the folder that you saved it to, start TOPCAT with:"),
        Ui.code("topcat -classpath " + PluginJar.FILE_NAME + " " + properties),
        new Paragraph("If you have only TOPCAT's jar (on Windows, write ; for the :):"),
        Ui.code(
            "java -cp topcat-full.jar:%s %s uk.ac.starlink.topcat.Driver"
                .formatted(PluginJar.FILE_NAME, properties)),
        new Paragraph("Then load a table, and press “Classify hot subdwarfs” in the toolbar."),
        Ui.muted(
            hosted
                ? "Keep this tab connected, or give the plugin a token from your account."
                : "On this machine, “subdwarf topcat” does all of this."));
  }

  private Component withoutPlugin() {
    return Ui.card(
        "With stock TOPCAT or Aladin",
        new OrderedList(
            new ListItem("In TOPCAT, choose Interop, Send table to…, Subdwarf."),
            new ListItem(
                "If it has more than " + offers.unaskedRows() + " rows, confirm it on this page."),
            new ListItem("The classified table comes back as a new table.")),
        new Paragraph(
            "The other way, “Send to TOPCAT” on the Candidates page sends your selection. Selected"
                + " and highlighted rows then follow in both programs."),
        Ui.muted("Rows that you send stay private until you publish their run."));
  }

  private void refresh() {
    connection.removeAll();
    switch (desktop.route(UI.getCurrent())) {
      case LOCAL -> connection.add(Ui.notice("Connected to this machine's SAMP hub.", Tone.GOOD));
      case BROWSER ->
          connection.add(
              Ui.notice("Connected to your SAMP hub through this tab. Keep it open.", Tone.GOOD));
      case NONE -> {
        connection.add(
            failure.isEmpty()
                ? Ui.muted(
                    hosted
                        ? "Not connected. Start TOPCAT, connect, and answer Yes when it asks."
                        : "No SAMP hub is running. Start TOPCAT, and the portal joins it.")
                : Ui.notice(failure, Tone.BAD),
            Ui.row(Ui.button("Connect through this tab", this::connect)));
      }
    }
    waiting.removeAll();
    offers.waiting(user).ifPresent(offer -> waiting.add(question(offer)));
    waiting.setVisible(waiting.getComponentCount() > 0);
  }

  private void connect() {
    UI ui = UI.getCurrent();
    desktop
        .join(ui)
        .whenComplete((joined, error) ->
            Changes.access(
                ui,
                () -> {
                  failure = error == null ? "" : Notices.explain(error);
                  refresh();
                }));
  }

  private Component question(Offers.Offer offer) {
    UI ui = UI.getCurrent();
    Notices.Action accept =
        () -> {
          offers.accept(user, offer, why -> Changes.access(ui, () -> Notices.error(why)));
          Notices.info("Classifying. The table goes back to its sender when it is done.");
        };
    return Ui.card(
        "Classify this table?",
        new Paragraph(offer.description()),
        Ui.muted("Each star that is not cached takes several megabytes of SDSS frames."),
        Ui.row(
            Ui.primary("Classify", accept),
            Ui.button("Ignore", () -> offers.dismiss(user, offer))));
  }
}
