package org.subdwarf.catalogs.runs;

import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.HexFormat;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.Version;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.Selection;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.model.classify.ModelInfo;
import org.subdwarf.model.classify.Uncertainties;
import org.subdwarf.model.gaia.Verdict;

/**
 * What a run was asked to do, and with what: its provenance. It never changes.
 *
 * @param id sorts by age
 * @param selection null for a user's own list
 * @param adql the selection's queries
 * @param stage1Limits the model's uncertainty limits for high confidence
 * @param version of Subdwarf
 */
public record Plan(
    String id,
    String title,
    String owner,
    Instant created,
    @Nullable Selection selection,
    List<String> adql,
    String archiveKey,
    String archive,
    boolean simulated,
    String modelName,
    String modelHash,
    double candidateThreshold,
    Uncertainties stage1Limits,
    Uncertainties stage2Limits,
    String version) {
  private static final DateTimeFormatter ID_TIME =
      DateTimeFormatter.ofPattern("yyyyMMdd-HHmmss-SSS").withZone(ZoneOffset.UTC);

  /** The plan of a run that starts now. */
  static Plan of(
      String title, User owner, @Nullable Selection selection, Archive archive, ModelInfo model) {
    Instant now = Instant.now().truncatedTo(ChronoUnit.MILLIS);
    String id =
        ID_TIME.format(now)
            + HexFormat.of().toHexDigits((short) ThreadLocalRandom.current().nextInt());
    return new Plan(
        id,
        title,
        owner.name(),
        now,
        selection,
        selection == null ? List.of() : archive.adql(selection),
        archive.key(),
        archive.description(),
        archive.simulated(),
        model.name(),
        model.hash(),
        Verdict.THRESHOLD,
        model.stage1Limits(),
        model.stage2Limits(),
        Version.CURRENT);
  }

  /** Whether it is a list of so few targets that its user is waiting for it. */
  boolean isShortList(int targets) {
    return selection == null && targets <= Pipeline.MATCH_SIZE;
  }
}
