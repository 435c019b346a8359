package org.subdwarf.catalogs.pipeline;

import java.io.IOException;
import java.util.List;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.star.Target;

/** Where the pipeline gets matches, pixels and earlier knowledge: an archive, or local frames. */
public interface Sky extends AutoCloseable {
  /** Fills in what up to 1,000 targets lack. Each comes back, in order, failed or with a centre. */
  List<Target> complete(List<Target> targets) throws IOException;

  List<Cut> cut(List<StampRequest> requests) throws IOException;

  /** What the catalogues say of up to 1,000 completed targets. */
  List<Novelty> novelty(List<Target> targets) throws IOException;

  boolean simulated();

  @Override
  void close();
}
