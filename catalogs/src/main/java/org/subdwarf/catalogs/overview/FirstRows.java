package org.subdwarf.catalogs.overview;

import java.io.IOException;
import java.util.List;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.vo.adql.Names;

/** The start of a run's results, without reading them all. */
public final class FirstRows {
  private FirstRows() {}

  /** A list's rows in its own order, or a search's candidates, likeliest first. */
  public static List<StarRow> of(Workspace workspace, String runId, User user, int most)
      throws IOException {
    Run run = workspace.store().get(runId, user);
    String wanted =
        run.plan().selection() == null
            ? " ORDER BY input_row"
            : " AND candidate ORDER BY COALESCE(p_subdwarf_gaia, p_subdwarf) DESC, input_row";
    return StarRow.allOf(
        workspace
            .everything()
            .current()
            .query(
                "SELECT * FROM subdwarf.classifications WHERE run_id = "
                    + Names.literal(run.id())
                    + wanted,
                most));
  }
}
