package org.subdwarf.catalogs.vetting;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.browse.MadeRuns;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.User;

class VettingTest {
  private static final User ALICE = new User("alice");
  private static final User BOB = new User("bob");

  private MadeRuns runs;
  private Vetting vetting;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    runs = new MadeRuns(folder);
    vetting = new Vetting(runs.data, runs.store);
  }

  @Test
  void undoTakesBackOnesOwnRemarksInTurnAndKeepsTheHistory() throws IOException {
    StarRow star = runs.search("a1", "A search", 1).getFirst();
    String id = star.text(Column.ID);
    vetting.add(star, Decision.UNSURE, "faint", ALICE);
    vetting.add(star, Decision.REJECT, "", BOB);
    vetting.add(star, Decision.ACCEPT, "two\nlines, é", ALICE);
    assertThat(vetting.seenBy(BOB).review(id)).isEqualTo(Review.ACCEPTED);

    assertThat(vetting.undo(ALICE).orElseThrow().note()).isEqualTo("two\nlines, é");
    assertThat(vetting.seenBy(BOB).note(id)).isEqualTo("faint");
    assertThat(vetting.undo(ALICE).orElseThrow().decision()).isEqualTo(Decision.UNSURE);
    assertThat(vetting.undo(ALICE)).isEmpty();

    Reviews reopened = new Vetting(runs.data, runs.store).seenBy(ALICE);
    assertThat(reopened.review(id)).isEqualTo(Review.REJECTED);
    assertThat(reopened.history(id))
        .extracting(reopened::undone)
        .containsExactly(true, false, true);
  }

  @Test
  void aVisitorSeesDecisionsWithoutNotesOrNamesAndCannotVet() throws IOException {
    StarRow star = runs.search("a1", "A search", 1).getFirst();
    vetting.add(star, Decision.ACCEPT, "ours", ALICE);
    vetting.add(star, null, "only a note", ALICE);

    assertThat(vetting.seenBy(User.ANONYMOUS).history(star.text(Column.ID)))
        .extracting(remark -> remark.decision() + remark.author() + remark.note())
        .containsExactly("ACCEPT");
    assertThatThrownBy(() -> vetting.add(star, Decision.REJECT, "", User.ANONYMOUS))
        .hasMessage("Sign in to vet stars.");
    assertThatThrownBy(() -> vetting.undo(User.ANONYMOUS)).hasMessage("Sign in to vet stars.");
  }

  @Test
  void remarksOnAListAreSharedOnlyIfItWasAndStillIsPublished() throws IOException {
    StarRow star = runs.list("b2", ALICE, 1).getFirst();
    String id = star.text(Column.ID);
    vetting.add(star, Decision.ACCEPT, "private", ALICE);
    assertThatThrownBy(() -> vetting.add(star, Decision.REJECT, "", BOB))
        .hasMessage("There is no run b2.");

    runs.publish("b2");
    assertThat(vetting.seenBy(BOB).history(id)).isEmpty();
    vetting.add(star, Decision.UNSURE, "shared", ALICE);
    assertThat(vetting.seenBy(BOB).history(id)).extracting(Remark::note).containsExactly("shared");

    runs.withdraw("b2");
    assertThat(vetting.seenBy(BOB).history(id)).isEmpty();
    assertThat(vetting.seenBy(ALICE).history(id)).hasSize(2);
  }
}
