package org.subdwarf.catalogs.catalogue;

import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.subdwarf.catalogs.results.Funnel;
import org.subdwarf.catalogs.runs.Plan;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.model.classify.Uncertainties;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.RowListStarTable;
import uk.ac.starlink.table.StarTable;

/** The table {@code subdwarf.runs}: each run's provenance and funnel. */
public final class RunsTable {
  private record Entry(ColumnInfo info, Function<Run, Object> cell) {}

  private static final List<Entry> ENTRIES = entries();

  private RunsTable() {}

  public static List<ColumnInfo> columns() {
    return ENTRIES.stream().map(Entry::info).toList();
  }

  public static StarTable of(List<Run> runs) {
    RowListStarTable table = new RowListStarTable(columns().toArray(ColumnInfo[]::new));
    runs.forEach(
        run -> table.addRow(ENTRIES.stream().map(entry -> entry.cell().apply(run)).toArray()));
    return table;
  }

  /** A run's provenance, as parameters for a table of its results. */
  public static List<DescribedValue> parameters(Run run) {
    return ENTRIES.stream()
        .filter(entry -> !entry.info().getName().startsWith("n_"))
        .map(entry -> new DescribedValue(entry.info(), entry.cell().apply(run)))
        .toList();
  }

  private static List<Entry> entries() {
    List<Entry> entries = new ArrayList<>();
    entries.add(text("run_id", "meta.id;meta.main", "Identifies the run; sorts by age", Plan::id));
    entries.add(text("title", "meta.title", "The run's title", Plan::title));
    Entry created =
        text(
            "created",
            "time.creation",
            "When the run was started, in UTC",
            plan -> plan.created().truncatedTo(ChronoUnit.SECONDS).toString().replace("Z", ""));
    created.info().setXtype("timestamp");
    entries.add(created);
    entries.add(
        text(
            "kind",
            "meta.code.class",
            "search, or list for a user's own table",
            plan -> plan.selection() == null ? "list" : "search"));
    entries.add(
        text(
            "adql",
            "meta.note",
            "The queries that selected a search's targets",
            plan -> String.join(";\n", plan.adql())));
    entries.add(
        text("archive", "meta.ref", "Where the targets and the pixels came from", Plan::archive));
    entries.add(
        entry(
            "simulated",
            Boolean.class,
            "meta.code",
            "Whether its sky is simulated",
            run -> run.plan().simulated()));
    entries.add(text("model_name", "meta.id", "The model's name", Plan::modelName));
    entries.add(text("model_hash", "meta.version", "Identifies the model file", Plan::modelHash));
    entries.add(
        entry(
            "candidate_threshold",
            Double.class,
            "stat.probability",
            "The least probability of a candidate",
            run -> run.plan().candidateThreshold()));
    addLimits(entries, "s1_", Plan::stage1Limits);
    addLimits(entries, "s2_", Plan::stage2Limits);
    entries.add(
        text("version", "meta.version;meta.software", "The version of Subdwarf", Plan::version));
    for (String step : Funnel.of(0).steps().keySet()) {
      entries.add(
          count(
              "n_" + step.replace('-', '_'),
              "Stars at the funnel's step '" + step + "'",
              funnel -> Objects.requireNonNull(funnel.steps().get(step))));
    }
    entries.add(
        count("n_unavailable", "Stars that an archive did not deliver", Funnel::unavailable));
    entries.add(
        count(
            "n_known",
            "Scored stars that are known subdwarfs and did not train the model",
            Funnel::known));
    entries.add(count("n_recovered", "Those of n_known that are candidates", Funnel::recovered));
    return List.copyOf(entries);
  }

  private static void addLimits(
      List<Entry> entries, String stage, Function<Plan, Uncertainties> limits) {
    BiConsumer<String, ToDoubleFunction<Uncertainties>> add =
        (name, limit) ->
            entries.add(
                entry(
                    "max_" + stage + name,
                    Double.class,
                    "stat.variance;stat.max",
                    "The high-confidence limit on " + stage + name,
                    run -> limit.applyAsDouble(limits.apply(run.plan()))));
    add.accept("aleatoric_softmax", Uncertainties::aleatoricSoftmax);
    add.accept("epistemic_softmax", Uncertainties::epistemicSoftmax);
    add.accept("aleatoric_softplus", Uncertainties::aleatoricSoftplus);
    add.accept("epistemic_softplus", Uncertainties::epistemicSoftplus);
  }

  private static Entry text(
      String name, String ucd, String description, Function<Plan, String> cell) {
    return entry(name, String.class, ucd, description, run -> cell.apply(run.plan()));
  }

  private static Entry count(String name, String description, Function<Funnel, Integer> cell) {
    return entry(name, Integer.class, "meta.number", description, run -> cell.apply(run.funnel()));
  }

  private static Entry entry(
      String name, Class<?> type, String ucd, String description, Function<Run, Object> cell) {
    ColumnInfo info = new ColumnInfo(name, type, description);
    info.setUCD(ucd);
    return new Entry(info, cell);
  }
}
