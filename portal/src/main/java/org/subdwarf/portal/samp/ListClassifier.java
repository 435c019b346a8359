package org.subdwarf.portal.samp;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import javax.imageio.ImageIO;
import org.apache.commons.lang3.StringUtils;
import org.springframework.stereotype.Component;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.frames.StampImage;
import org.subdwarf.catalogs.frames.Stretch;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.Run;
import org.subdwarf.catalogs.runs.RunState;
import org.subdwarf.catalogs.runs.Runs;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Stamp;
import uk.ac.starlink.table.DefaultValueInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;

/** Classifies a table for another program, as a private run, and waits for it. */
@Component
public class ListClassifier {
  /** The parameter of a result that says where its stamps are: add a row from 0, and ".png". */
  private static final String STAMPS_PARAMETER = "subdwarf_stamps";

  private static final int REPORT_EVERY_MS = 500;
  private static final int MAX_TITLE_LENGTH = 100;
  private static final int ZOOM = 2;

  /** Hears how far a run has come. */
  public interface Progress {
    void report(String words, int percent);
  }

  /** A run has stopped short. The message is meant for its user. */
  public static final class Unfinished extends IOException {
    Unfinished(String message) {
      super(message);
    }
  }

  private final Workspace workspace;
  private final Links links;

  ListClassifier(Workspace workspace, Links links) {
    this.workspace = workspace;
    this.links = links;
  }

  /** Returns the id of the new run. */
  public String start(UserTable list, String title, User user) throws IOException {
    return workspace
        .runs()
        .classify(list, StringUtils.abbreviate(title, MAX_TITLE_LENGTH), user)
        .id();
  }

  /** Goes on with a run that was started before a restart. False if that cannot be done. */
  public boolean takeUp(String id, User user) throws IOException {
    return workspace.runs().takeUp(id, user);
  }

  /** Returns the id once the run has finished. An interrupt cancels the run. */
  public String await(String id, User user, Progress progress)
      throws IOException, InterruptedException {
    Runs runs = workspace.runs();
    AtomicReference<Run> latest = new AtomicReference<>(workspace.store().get(id, user));
    FutureTask<Run> outcome = new FutureTask<>(() -> runs.await(id, user));
    Thread.startVirtualThread(outcome);
    try (Runs.Subscription unused =
        runs.listen(user, run -> latest.updateAndGet(old -> run.id().equals(id) ? run : old))) {
      while (true) {
        try {
          return finished(outcome.get(REPORT_EVERY_MS, TimeUnit.MILLISECONDS));
        } catch (TimeoutException e) {
          Run run = Objects.requireNonNull(latest.get());
          progress.report(words(run), (int) (100 * run.fractionDone()));
        }
      }
    } catch (InterruptedException e) {
      runs.cancel(id, user);
      throw e;
    } catch (ExecutionException e) {
      throw new IOException("The run failed: " + e.getMessage(), e);
    }
  }

  /** The user's table with the results added. */
  public StarTable result(String runId, User user) throws IOException {
    return workspace.store().output(runId, user);
  }

  /** A table parameter with a link to the run's stamps, on the server with the given address. */
  public DescribedValue stampsLink(String runId, User user, URI server) {
    String path =
        links.add((name, request, response) -> {
          BufferedImage picture = picture(stamp(runId, name, user));
          response.setContentType("image/png");
          ImageIO.write(picture, "png", response.getOutputStream());
        });
    return new DescribedValue(
        new DefaultValueInfo(STAMPS_PARAMETER, String.class, "Add a row's index and .png"),
        server.resolve(path).toString());
  }

  private static String finished(Run run) throws IOException {
    if (run.state() != RunState.DONE) {
      throw new Unfinished(
          switch (run.state()) {
            case CANCELLED -> "The run was cancelled.";
            case INTERRUPTED -> "The portal was stopped. It takes the run up when it starts again.";
            default -> run.message();
          });
    }
    return run.id();
  }

  private static String words(Run run) {
    String count = run.funnel().done() + " of " + run.funnel().selected() + " stars";
    return run.message().isEmpty() ? count : count + ": " + run.message();
  }

  private Path stamp(String runId, String name, User user) throws IOException {
    Optional<Path> file = Optional.empty();
    if (name.matches("\\d{1,9}\\.png")) {
      Object[] cells = new Object[Column.values().length];
      cells[Column.RUN_ID.ordinal()] = runId;
      cells[Column.INPUT_ROW.ordinal()] = Integer.parseInt(name.replace(".png", "")) + 1;
      file = workspace.store().stamp(new StarRow(cells), user);
    }
    return file.orElseThrow(() -> new InputException("This row has no stamp."));
  }

  /** The five bands from u to z, and then the colour picture. */
  private static BufferedImage picture(Path stamp) throws IOException {
    StampImage image = StampImage.read(stamp).northUp();
    List<byte[]> panels = new ArrayList<>();
    for (Band band : Band.values()) {
      panels.add(image.bandPng(band, Stretch.ASINH, ZOOM));
    }
    panels.add(image.colourPng(Stretch.ASINH, ZOOM));
    int side = Stamp.SIDE * ZOOM;
    BufferedImage strip = new BufferedImage(side * panels.size(), side, BufferedImage.TYPE_INT_RGB);
    for (int i = 0; i < panels.size(); i++) {
      BufferedImage panel = ImageIO.read(new ByteArrayInputStream(panels.get(i)));
      strip.setRGB(i * side, 0, side, side, panel.getRGB(0, 0, side, side, null, 0, side), 0, side);
    }
    return strip;
  }
}
