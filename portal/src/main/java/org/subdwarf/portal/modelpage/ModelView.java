package org.subdwarf.portal.modelpage;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.dependency.StyleSheet;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.markdown.Markdown;
import com.vaadin.flow.component.tabs.Tab;
import com.vaadin.flow.component.tabs.Tabs;
import com.vaadin.flow.router.PageTitle;
import com.vaadin.flow.router.Route;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.model.classify.ModelInfo;
import org.subdwarf.model.classify.Rule;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.evaluate.Evaluation;
import org.subdwarf.portal.ui.Facts;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.MainLayout;
import org.subdwarf.portal.ui.PlainTable;
import org.subdwarf.portal.ui.Slot;
import org.subdwarf.portal.ui.Ui;
import org.subdwarf.portal.ui.View;

/** The model in use: its card, its thresholds, and its evaluation if one ships with it. */
@Route(value = "model", layout = MainLayout.class)
@PageTitle("Model · Subdwarf")
@StyleSheet("assets/pages.css")
public class ModelView extends View {
  public ModelView(Workspace workspace) {
    ModelInfo model = workspace.classifier().info();
    Markdown text = new Markdown(model.card());
    text.addClassName("prose");
    Div card =
        Ui.box(
            "beside",
            Ui.box("card", text),
            Ui.stack(
                Ui.card(
                    "In use",
                    new Facts()
                        .with("Name", model.name())
                        .with("Hash", Ui.text("mono", model.hash()))
                        .with("Runs on", workspace.classifier().device())),
                limits(model)));
    Slot evaluation = new Slot();
    evaluation.load(
        "Reading the evaluation…",
        () -> Evaluation.shippedFor(model),
        shipped -> shipped.<Component>map(EvaluationPanel::new).orElseGet(ModelView::unevaluated));
    evaluation.setVisible(false);
    Tabs tabs = new Tabs(new Tab("Model card"), new Tab("Evaluation"));
    tabs.addSelectedChangeListener(event -> {
      card.setVisible(tabs.getSelectedIndex() == 0);
      evaluation.setVisible(!card.isVisible());
    });
    add(
        Ui.heading("Model", "What scores the stars, what it learnt from, and how far to trust it."),
        tabs,
        card,
        evaluation);
  }

  private static Component unevaluated() {
    return Ui.empty(
        "No evaluation ships with this model",
        "The figures of another model would say nothing of this one. The command “subdwarf evaluate” writes a report for it.");
  }

  private static Component limits(ModelInfo model) {
    PlainTable table = new PlainTable("Uncertainty", ">Stage 1", ">Stage 2");
    BiConsumer<String, ToDoubleFunction<Uncertainties>> row =
        (name, kind) ->
            table.row(
                name,
                Formats.significant(kind.applyAsDouble(model.stage1Limits())),
                Formats.significant(kind.applyAsDouble(model.stage2Limits())));
    row.accept("Aleatoric, softmax", Uncertainties::aleatoricSoftmax);
    row.accept("Aleatoric, softplus", Uncertainties::aleatoricSoftplus);
    row.accept("Epistemic, softmax", Uncertainties::epistemicSoftmax);
    row.accept("Epistemic, softplus", Uncertainties::epistemicSoftplus);
    return Ui.card(
        "Limits for high confidence",
        Ui.muted(
            "Both stages must be above "
                + Rule.CONFIDENT
                + ", and so must the probability with Gaia's parallax, where there is one. The star must have no flag, and no spectrum that says otherwise."),
        Ui.muted(
            "Each uncertainty must be within its 95th percentile among the validation stars that the model calls subdwarfs."),
        table);
  }
}
