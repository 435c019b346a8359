package org.subdwarf.portal.query;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.html.H2;
import com.vaadin.flow.component.html.NativeButton;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.router.BeforeEnterEvent;
import com.vaadin.flow.router.BeforeEnterObserver;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.ui.AdqlEditor;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Tone;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;
import org.subdwarf.portal.vo.Examples;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.adql.AdqlException.Problem;
import org.subdwarf.vo.tap.QueryExample;

/**
 * ADQL on the published tables, which are all that a query here can reach. The address may carry a
 * query to edit, as {@code adql=TEXT}.
 */
@Route(value = "query", layout = MainLayout.class)
@PageTitle("Query · Subdwarf")
@StyleSheet("assets/pages.css")
public class QueryView extends View implements BeforeEnterObserver {
  private final Catalogue published;
  private final AdqlEditor editor = new AdqlEditor("ADQL");
  private final Slot outcome = new Slot().interrupting();
  private final Div about = Ui.box("muted");
  private final ClientLines clients;

  public QueryView(Workspace workspace, Access access) {
    published = workspace.published();
    clients = new ClientLines(access);
    Select<QueryExample> examples = new Select<>();
    examples.setAriaLabel("Examples");
    examples.setPlaceholder("Examples");
    examples.setWidth("18rem");
    examples.setItems(Examples.ALL);
    examples.setItemLabelGenerator(QueryExample::name);
    examples.addValueChangeListener(event -> {
      if (event.getValue() != null) {
        editor.setValue(event.getValue().adql());
        about.setText(event.getValue().description());
        outcome.show();
      }
    });
    editor.addValueChangeListener(event -> {
      editor.mark(List.of());
      clients.show(event.getValue());
      if (examples.getOptionalValue().filter(e -> e.adql().equals(event.getValue())).isEmpty()) {
        examples.clear();
        about.setText("");
      }
    });
    editor.onRun(this::run);
    examples.setValue(Examples.ALL.getFirst());
    Slot schema = new Slot();
    schema.addClassName("grow");
    schema.load(
        "Reading the tables…",
        () -> published.current().tables(),
        tables -> new SchemaList(tables, editor::insert));
    add(
        Ui.heading("Query", "ADQL 2.1 on the published tables, as the TAP service answers it."),
        Ui.box(
            "beside query",
            Ui.box(
                "card",
                Ui.box("row spread", new H2("ADQL"), examples),
                editor,
                Ui.box(
                    "row spread",
                    Ui.row(Ui.primary("Run", this::run), Ui.text("muted small", "Ctrl+Enter")),
                    about)),
            Ui.card("Tables", schema, Ui.text("muted small", "Click a column to type its name."))),
        outcome,
        clients);
  }

  @Override
  public void beforeEnter(BeforeEnterEvent event) {
    event.getLocation().getQueryParameters().getSingleParameter("adql").ifPresent(editor::setValue);
  }

  private void run() {
    String adql = editor.getValue();
    editor.mark(List.of());
    outcome.load("Running the query…", () -> answer(adql), Supplier::get);
    outcome.add(Ui.row(Ui.button("Stop", outcome::show)));
  }

  /** Runs off the page's thread, and returns how to show what came of it. */
  private Supplier<Component> answer(String adql) throws IOException {
    try {
      Answer answer = Answer.to(adql, published.current());
      return () -> new AnswerCard(answer, published);
    } catch (AdqlException e) {
      return () -> mistakes(adql, e.problems());
    }
  }

  private Component mistakes(String adql, List<Problem> problems) {
    Div notice = Ui.notice("", Tone.BAD);
    List<AdqlEditor.Place> places = new ArrayList<>();
    for (Problem problem : problems) {
      if (problem.line() == 0) {
        notice.add(new Div(problem.message()));
      } else {
        AdqlEditor.Place place = new AdqlEditor.Place(problem.line(), problem.column());
        NativeButton link = new NativeButton(problem.toString(), click -> editor.goTo(place));
        link.addClassName("mistake");
        notice.add(link);
        places.add(place);
      }
    }
    if (adql.equals(editor.getValue())) {
      editor.mark(places);
    }
    return notice;
  }
}
