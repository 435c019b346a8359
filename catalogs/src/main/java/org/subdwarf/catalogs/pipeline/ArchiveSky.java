package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.util.List;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.catalogue.Imports;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Target;

/** An archive, with the data folder's stamp cache and imported catalogues. */
public final class ArchiveSky implements Sky {
  private final Archive archive;
  private final StampCutter cutter;
  private final Imports imports;

  public ArchiveSky(Archive archive, DataFolder data, Settings settings) throws IOException {
    this.archive = archive;
    cutter =
        StampCutter.ofArchive(archive.frameUrlTemplate(), data.stampCache(archive.key()), settings);
    imports = new Imports(data);
  }

  @Override
  public List<Target> complete(List<Target> targets) throws IOException {
    return archive.complete(targets);
  }

  @Override
  public List<Cut> cut(List<StampRequest> requests) throws IOException {
    return cutter.cut(requests);
  }

  @Override
  public List<Novelty> novelty(List<Target> targets) throws IOException {
    return archive.novelty(targets, imports.known());
  }

  @Override
  public boolean simulated() {
    return archive.simulated();
  }

  /** Closes the archive too. */
  @Override
  public void close() {
    cutter.close();
    archive.close();
  }
}
