package org.subdwarf.catalogs.vetting;

import java.time.Instant;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.runs.Run;

/**
 * One line of the vetting log: a decision, a note, both, or the undoing of an earlier line.
 *
 * @param starId the star's {@code id}, so that a decision holds in every run that has the star
 * @param runId the run that the star was seen in
 * @param undoes the id of the remark that this one takes back
 */
public record Remark(
    String id,
    Instant time,
    String author,
    String starId,
    String runId,
    Audience audience,
    @Nullable Decision decision,
    String note,
    @Nullable String undoes) {

  /** Who may see a remark besides its author. It is fixed when the remark is made. */
  public enum Audience {
    /** It was made on a published search. */
    EVERYONE,
    /** It was made on a published list, and is hidden again if the list is withdrawn. */
    READERS_OF_RUN,
    /** It was made on a private run, and stays private if the run is published. */
    NOBODY;

    static Audience of(Run run) {
      if (!run.published()) {
        return NOBODY;
      }
      return run.plan().selection() == null ? READERS_OF_RUN : EVERYONE;
    }
  }

  public Remark {
    Stream.of(id, time, author, starId, runId, audience, note).forEach(Objects::requireNonNull);
  }

  Remark withoutAuthorAndNote() {
    return new Remark(id, time, "", starId, runId, audience, decision, "", undoes);
  }
}
