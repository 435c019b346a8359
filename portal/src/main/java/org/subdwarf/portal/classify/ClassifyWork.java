package org.subdwarf.portal.classify;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.samp.ListClassifier;
import org.subdwarf.portal.security.Access;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.RequestException;
import org.subdwarf.vo.table.TableFormat;
import org.subdwarf.vo.uws.Work;
import uk.ac.starlink.table.StarTable;

/** A /classify job: one uploaded table in, the same table with its results out. */
final class ClassifyWork implements Work {
  private final ListClassifier classifier;
  private final Access access;

  ClassifyWork(ListClassifier classifier, Access access) {
    this.classifier = classifier;
    this.access = access;
  }

  @Override
  public String run(Task task, OutputStream out) throws IOException, InterruptedException {
    Parameters parameters = task.parameters();
    TableFormat format =
        parameters
            .parsed(
                "RESPONSEFORMAT", "votable, fits, csv, tsv, ecsv or parquet", ClassifyWork::format)
            .orElse(TableFormat.VOTABLE);
    User user = access.user(task.owner());
    StarTable result;
    try {
      String runId =
          classifier.await(
              runOf(task, user), user, (words, percent) -> task.progress().accept(words));
      result = classifier.result(runId, user);
      if (parameters.optional("STAMPS").filter("1"::equals).isPresent()) {
        result.setParameter(classifier.stampsLink(runId, user, URI.create(task.rootUrl() + "/")));
      }
    } catch (InputException | ListClassifier.Unfinished e) {
      throw new RequestException(String.valueOf(e.getMessage()));
    }
    format.write(result, out);
    return format.mediaType();
  }

  /** A job that a restart cut short goes on with the run that it had. */
  private String runOf(Task task, User user) throws IOException {
    Path memo = Objects.requireNonNull(task.memo());
    String earlier = Files.exists(memo) ? Files.readString(memo) : "";
    if (classifier.takeUp(earlier, user)) {
      return earlier;
    }
    Parameters parameters = task.parameters();
    Parameters.Upload upload = upload(parameters);
    String name = upload.fileName().isEmpty() ? "an uploaded table" : upload.fileName();
    String id =
        classifier.start(
            read(upload, name, parameters), parameters.optional("NAME").orElse(name), user);
    Files.writeString(memo, id);
    return id;
  }

  private static Parameters.Upload upload(Parameters parameters) {
    if (parameters.files().size() != 1) {
      throw new RequestException(
          "Send one table as a file in a multipart request, as curl -F table=@stars.csv does. This"
              + " service fetches no URLs.");
    }
    return parameters.files().values().iterator().next();
  }

  private static UserTable read(Parameters.Upload upload, String name, Parameters parameters)
      throws IOException {
    try (InputStream in = upload.content().get()) {
      return UserTable.of(
          TableReader.read(in, name),
          new ColumnChoice(
              parameters.optional("RA_COLUMN").orElse(null),
              parameters.optional("DEC_COLUMN").orElse(null),
              parameters.optional("ID_COLUMN").orElse(null),
              parameters.optional("NAME_COLUMN").orElse(null)));
    }
  }

  private static TableFormat format(String name) {
    return Stream.of(TableFormat.values())
        .filter(format -> format.mediaType().equalsIgnoreCase(name))
        .findFirst()
        .or(() -> TableFormat.ofFileName("." + name))
        .orElseThrow(IllegalArgumentException::new);
  }
}
