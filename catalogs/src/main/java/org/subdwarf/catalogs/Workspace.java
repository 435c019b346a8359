package org.subdwarf.catalogs;

import java.io.IOException;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.catalogue.StarFinder;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.pipeline.ArchiveSky;
import org.subdwarf.catalogs.pipeline.Pipeline;
import org.subdwarf.catalogs.pipeline.Sky;
import org.subdwarf.catalogs.runs.RunStore;
import org.subdwarf.catalogs.runs.Runs;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.classify.Classifier;

/**
 * One data folder with one archive and one model: everything that an entry point calls.
 *
 * @param store reads runs
 * @param runs starts and changes them
 * @param published the tables that anyone may query
 * @param everything the tables with private runs too
 */
public record Workspace(
    Settings settings,
    DataFolder data,
    Archive archive,
    Classifier classifier,
    Sky sky,
    RunStore store,
    Runs runs,
    Catalogue published,
    Catalogue everything,
    StarFinder finder)
    implements AutoCloseable {

  /** Takes over the archive and the classifier, and closes them with itself. */
  public static Workspace open(
      Settings settings, DataFolder data, Archive archive, Classifier classifier)
      throws IOException {
    Sky sky = new ArchiveSky(archive, data, settings);
    RunStore store = new RunStore(data);
    Runs runs =
        new Runs(store, archive, new Pipeline(classifier, sky), classifier.info(), settings);
    Catalogue everything = Catalogue.withPrivateRuns(data, settings);
    return new Workspace(
        settings,
        data,
        archive,
        classifier,
        sky,
        store,
        runs,
        Catalogue.published(data, settings),
        everything,
        new StarFinder(everything, store, archive));
  }

  @Override
  public void close() {
    runs.close();
    published.close();
    everything.close();
    sky.close();
    classifier.close();
  }
}
