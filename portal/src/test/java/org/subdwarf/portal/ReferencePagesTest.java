package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.subdwarf.catalogs.catalogue.RunsTable;
import org.subdwarf.catalogs.results.ClassifiedTable;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.testing.Outside;
import uk.ac.starlink.table.ColumnInfo;

/**
 * The manual's reference pages come from the definitions. With -Drewrite, this writes them anew.
 */
class ReferencePagesTest {
  @Test
  void columns() throws IOException {
    List<ColumnInfo> added = ClassifiedTable.addedColumns();
    check(
        "columns.md",
        "# Columns\n\nThis page is generated from the columns' definitions, which also feed TAP_SCHEMA.\n"
            + table(
                "Added to your table",
                "An input column with one of these names gets the suffix `_input`. Where `status` is not `ok`, the scores are null and the verdicts false.",
                added)
            + table(
                "Published tables",
                "`subdwarf.candidates`, `subdwarf.classifications` and the output of `search` have these, and then those above but for `matched_*`.",
                Stream.of(Column.values())
                    .filter(column -> !column.addedToInput())
                    .map(Column::info)
                    .toList())
            + table("subdwarf.runs", "One row for each published run.", RunsTable.columns()));
  }

  @Test
  void settings() throws IOException {
    StringBuilder page =
        new StringBuilder(
            """
            # Settings

            Each setting has a default, which these override in turn:

            1. the file `subdwarf.properties` in `~/.config/subdwarf` (macOS: `~/Library/Application Support/subdwarf`; Windows: `%APPDATA%\\subdwarf`), or the file that `--config` names;
            2. the environment, where `runs.at-once` is `SUBDWARF_RUNS_AT_ONCE`;
            3. `--set runs.at-once=4`.

            An unknown name in the file or in `--set` is an error. `JAVA_OPTS` passes options such as `-Xmx1g` to Java. These are the defaults, in the file's own format.
            """);
    for (String area : List.of("server", "runs", "tap", "samp", "frames", "archives")) {
      try (InputStream in = Settings.class.getResourceAsStream(area + ".properties")) {
        page.append("\n## ")
            .append(Character.toUpperCase(area.charAt(0)))
            .append(area.substring(1))
            .append("\n\n```properties\n")
            .append(new String(in.readAllBytes(), StandardCharsets.UTF_8))
            .append("```\n");
      }
    }
    check("settings.md", page.toString());
  }

  private static String table(String title, String lead, List<ColumnInfo> columns) {
    return "\n## "
        + title
        + "\n\n"
        + lead
        + "\n\n| Column | Type | Unit | UCD | Meaning |\n|---|---|---|---|---|\n"
        + columns.stream()
            .map(column ->
                "| `%s` | %s | %s | %s | %s |\n"
                    .formatted(
                        column.getName(),
                        column.getContentClass().getSimpleName().toLowerCase(Locale.ROOT),
                        Objects.toString(column.getUnitString(), ""),
                        Objects.toString(column.getUCD(), ""),
                        column.getDescription()))
            .collect(Collectors.joining());
  }

  private static void check(String name, String expected) throws IOException {
    Path page = Outside.REPOSITORY.resolve("docs").resolve(name);
    if (Boolean.getBoolean("rewrite")) {
      Files.writeString(page, expected);
    }
    assertThat(Files.readString(page))
        .as("docs/%s; renew it with -Drewrite", name)
        .isEqualTo(expected);
  }
}
