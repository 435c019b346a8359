package org.subdwarf.portal.candidates;

import com.vaadin.flow.component.HasValue;
import com.vaadin.flow.component.html.Div;
import com.vaadin.flow.component.select.Select;
import com.vaadin.flow.component.textfield.NumberField;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Quantity;
import org.subdwarf.catalogs.browse.Range;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.vetting.Review;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.portal.ui.Formats;
import org.subdwarf.portal.ui.Label;

/** The fields of a filter. It shows whichever filter it is given, and only proposes changes. */
final class FilterBar extends Div {
  private final Consumer<UnaryOperator<Filter>> change;
  private final List<Consumer<Filter>> displays = new ArrayList<>();
  private final Map<String, String> runTitles = new LinkedHashMap<>();

  FilterBar(Consumer<UnaryOperator<Filter>> change) {
    this.change = change;
    addClassNames("filters", "fields");

    choice("Run", Filter.RUN, runTitles).addClassName("broad");
    choice(
        "Show",
        Filter.SHOW,
        options("", "Candidates", "high", "High confidence", "all", "All targets"));
    bound("Probability ≥", Quantity.P, true, "0 to 1");
    bound("Uncertainty ≤", Quantity.EPISTEMIC, false, "Epistemic");
    bound("G from", Quantity.G, true, "mag");
    bound("G to", Quantity.G, false, "mag");

    Map<String, String> novelty = options("", "Any", "new,unchecked", "New or unchecked");
    Stream.of(Novelty.Kind.values()).forEach(k -> novelty.put(k.key(), Label.novelty(k).text()));
    choice("Novelty", Filter.NOVELTY, novelty);

    Map<String, String> flags = options("", "Any", "none", "Unflagged", "any", "Flagged");
    Stream.of(Flag.values()).forEach(flag -> flags.put(flag.key(), Formats.words(flag.key())));
    choice("Flags", Filter.FLAGS, flags);

    Map<String, String> vetting = options("", "Any");
    Stream.of(Review.values())
        .forEach(review -> vetting.put(review.key(), Label.vetting(review).text()));
    vetting.put("unvetted,accepted,unsure", "Not rejected");
    choice("Vetting", Filter.VETTING, vetting);
  }

  /** Whether a field shows the whole of this range. */
  static boolean shows(Quantity quantity, Range range) {
    return switch (quantity) {
      case G -> true;
      case P -> Double.isInfinite(range.high());
      case EPISTEMIC -> Double.isInfinite(range.low());
      default -> false;
    };
  }

  void show(Filter filter, List<Run> runs) {
    runTitles.clear();
    runTitles.put("", "All published");
    for (Run run : runs) {
      runTitles.put(run.id(), run.plan().title() + (run.published() ? "" : " (private)"));
    }
    displays.forEach(display -> display.accept(filter));
  }

  private Select<String> choice(String label, String parameter, Map<String, String> options) {
    Select<String> select = new Select<>();
    select.setLabel(label);
    select.getStyle().set("--vaadin-select-overlay-width", "max-content");
    select.setItemLabelGenerator(
        value -> options.getOrDefault(value, Formats.words(value).replace(",", ", ")));
    List<String> offered = new ArrayList<>();
    displays.add(filter -> {
      Set<String> values = new LinkedHashSet<>(options.keySet());
      values.add(filter.get(parameter));
      if (!offered.equals(List.copyOf(values))) {
        offered.clear();
        offered.addAll(values);
        select.setItems(List.copyOf(values));
      }
      select.setValue(filter.get(parameter));
    });
    propose(select, value -> filter -> filter.with(parameter, Objects.toString(value, "")));
    add(select);
    return select;
  }

  private void bound(String label, Quantity quantity, boolean lower, String placeholder) {
    NumberField field = new NumberField(label, placeholder);
    field.addClassName("narrow");
    displays.add(filter -> {
      double end = lower ? filter.range(quantity).low() : filter.range(quantity).high();
      field.setValue(Double.isInfinite(end) ? null : end);
    });
    propose(
        field,
        value ->
            filter -> {
              Range range = filter.range(quantity);
              return filter.with(
                  quantity,
                  lower
                      ? new Range(value == null ? Double.NEGATIVE_INFINITY : value, range.high())
                      : new Range(range.low(), value == null ? Double.POSITIVE_INFINITY : value));
            });
    add(field);
  }

  private <T> void propose(HasValue<?, T> field, Function<T, UnaryOperator<Filter>> edit) {
    field.addValueChangeListener(event -> {
      if (event.isFromClient()) {
        change.accept(edit.apply(event.getValue()));
      }
    });
  }

  private static Map<String, String> options(String... valuesAndLabels) {
    Map<String, String> options = new LinkedHashMap<>();
    for (int i = 0; i < valuesAndLabels.length; i += 2) {
      options.put(valuesAndLabels[i], valuesAndLabels[i + 1]);
    }
    return options;
  }
}
