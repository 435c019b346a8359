package org.subdwarf.portal.search;

import com.vaadin.flow.component.Component;
import com.vaadin.flow.component.Tag;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.textfield.NumberField;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.ui.Ui;
import tools.jackson.databind.json.JsonMapper;

/** The cuts of the HR selection, as a diagram to drag and as fields. The two stay in step. */
final class CutFields extends Div {
  /** The diagram, whose handles are named after the components of {@link HrCuts}. */
  @Tag("subdwarf-cuts")
  private static final class Diagram extends Component {}

  private static final double BLUEST = -3;
  private static final double REDDEST = 6;
  private static final double CURVE_STEP = 0.02;

  private final Diagram diagram = new Diagram();
  private final Map<String, NumberField> fields = new LinkedHashMap<>();
  private final Runnable changed;

  CutFields(Runnable changed) {
    this.changed = changed;
    addClassName("stack");
    field("minBpRp", "BP − RP from", "mag");
    field("maxBpRp", "BP − RP to", "mag");
    field("minAbsG", "Absolute G from", "mag");
    field("maxAbsG", "Absolute G to", "mag");
    field("curveShiftMag", "Curve shift", "mag");
    field("minParallaxOverError", "Parallax S/N from", "");
    field("maxColourError", "Colour error to", "mag");
    Div grid = Ui.box("four", fields.values().toArray(Component[]::new));
    grid.add(
        Ui.button(
            "Paper's cuts",
            () -> {
              set(HrCuts.PAPER);
              changed.run();
            }));
    add(diagram, grid);
    set(HrCuts.PAPER);
    diagram
        .getElement()
        .setAttribute("plane", Plane.HR.key())
        .setAttribute("curve", json(curve()))
        .setAttribute("background", "data/points/hr?show=all")
        .setAttribute("role", "group")
        .setAttribute("aria-label", "The cuts in the HR diagram");
    diagram
        .getElement()
        .addEventListener(
            "cut",
            event ->
                dragged(
                    event.getEventData().path("event.detail.cut").asString(),
                    event.getEventData().path("event.detail.value").asDouble()))
        .addEventData("event.detail.cut")
        .addEventData("event.detail.value");
    addAttachListener(event -> event.getUI().getPage().addJsModule("context://assets/cuts.js"));
  }

  /** Throws InputException if the fields make no cuts. */
  HrCuts cuts() {
    Map<String, Double> values = new HashMap<>();
    fields.forEach((name, field) ->
        values.put(
            name,
            field
                .getOptionalValue()
                .orElseThrow(
                    () -> new InputException("Give a number for “" + field.getLabel() + "”."))));
    Function<String, Double> value = name -> Objects.requireNonNull(values.get(name));
    return new HrCuts(
        value.apply("minParallaxOverError"),
        value.apply("maxColourError"),
        value.apply("minBpRp"),
        value.apply("maxBpRp"),
        value.apply("minAbsG"),
        value.apply("maxAbsG"),
        value.apply("curveShiftMag"));
  }

  void set(HrCuts cuts) {
    var values = JsonMapper.shared().valueToTree(cuts);
    fields.forEach((name, field) -> field.setValue(values.path(name).asDouble()));
    draw(cuts);
  }

  void draw(HrCuts cuts) {
    diagram.getElement().setAttribute("cuts", json(cuts));
  }

  private void field(String name, String label, String unit) {
    NumberField field = new NumberField(label);
    field.setSuffixComponent(Ui.text("muted small", unit));
    field.addValueChangeListener(event -> {
      if (event.isFromClient()) {
        changed.run();
      }
    });
    fields.put(name, field);
  }

  private void dragged(String name, double value) {
    NumberField field = fields.get(name);
    if (field != null && !Objects.equals(field.getValue(), value)) {
      field.setValue(value);
      changed.run();
    }
  }

  private static List<double[]> curve() {
    return IntStream.rangeClosed(0, (int) ((REDDEST - BLUEST) / CURVE_STEP))
        .mapToDouble(step -> BLUEST + step * CURVE_STEP)
        .mapToObj(bpRp -> new double[] {bpRp, HrCuts.PAPER.curveAbsG(bpRp)})
        .toList();
  }

  private static String json(Object value) {
    return JsonMapper.shared().writeValueAsString(value);
  }
}
