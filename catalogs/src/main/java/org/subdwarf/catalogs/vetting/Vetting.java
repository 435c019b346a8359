package org.subdwarf.catalogs.vetting;

import java.io.IOException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.InputException;

/** People's decisions and notes on stars. Nothing is ever changed or removed, only added. */
public final class Vetting {
  public static final int MAX_NOTE_LENGTH = 2000;

  private final RemarkLog log;
  private final RunStore store;

  public Vetting(DataFolder data, RunStore store) throws IOException {
    log = new RemarkLog(data.privateFolder("vetting").resolve("log.jsonl"));
    this.store = store;
  }

  /** Adds a decision, a note or both, and returns once that is on disk. */
  public void add(StarRow star, @Nullable Decision decision, String note, User user)
      throws IOException {
    requireWriter(user);
    if (note.length() > MAX_NOTE_LENGTH) {
      throw new InputException(
          "A note holds at most " + MAX_NOTE_LENGTH + " characters, not " + note.length() + ".");
    }
    Run run = store.get(star.text(Column.RUN_ID), user);
    log.append(
        new Remark(
            UUID.randomUUID().toString(),
            Instant.now(),
            user.name(),
            star.text(Column.ID),
            run.id(),
            Remark.Audience.of(run),
            decision,
            note.strip(),
            null));
  }

  /** Takes back the user's own newest remark that still stands, and returns it. */
  public synchronized Optional<Remark> undo(User user) throws IOException {
    requireWriter(user);
    List<Remark> own = log.all().stream().filter(r -> r.author().equals(user.name())).toList();
    Reviews reviews = new Reviews(own);
    Optional<Remark> last =
        own.reversed().stream().filter(r -> r.undoes() == null && !reviews.undone(r)).findFirst();
    if (last.isPresent()) {
      Remark remark = last.get();
      log.append(
          new Remark(
              UUID.randomUUID().toString(),
              Instant.now(),
              user.name(),
              remark.starId(),
              remark.runId(),
              remark.audience(),
              null,
              "",
              remark.id()));
    }
    return last;
  }

  /** A visitor who has not signed in sees decisions, but no notes and no names. */
  public Reviews seenBy(User user) throws IOException {
    List<Remark> all = log.all();
    if (all.isEmpty() || user.equals(User.LOCAL)) {
      return new Reviews(all);
    }
    Set<String> readable = store.list(user).stream().map(Run::id).collect(Collectors.toSet());
    Predicate<Remark> shared =
        remark ->
            switch (remark.audience()) {
              case EVERYONE -> true;
              case READERS_OF_RUN -> readable.contains(remark.runId());
              case NOBODY -> false;
            };
    return new Reviews(
        user.mayWrite()
            ? all.stream().filter(shared.or(r -> r.author().equals(user.name()))).toList()
            : all.stream()
                .filter(shared.and(r -> r.decision() != null || r.undoes() != null))
                .map(Remark::withoutAuthorAndNote)
                .toList());
  }

  private static void requireWriter(User user) {
    if (!user.mayWrite()) {
      throw new InputException("Sign in to vet stars.");
    }
  }
}
