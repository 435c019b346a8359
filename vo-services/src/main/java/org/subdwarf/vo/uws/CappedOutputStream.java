package org.subdwarf.vo.uws;

import java.io.OutputStream;
import org.apache.commons.io.output.ProxyOutputStream;
import org.subdwarf.vo.dali.RequestException;

/** Refuses a result that outgrows the space left for it. */
final class CappedOutputStream extends ProxyOutputStream {
  private final long maxBytes;
  private long written;

  CappedOutputStream(OutputStream out, long maxBytes) {
    super(out);
    this.maxBytes = maxBytes;
  }

  @Override
  protected void beforeWrite(int bytes) {
    written += bytes;
    if (written > maxBytes) {
      throw new RequestException(
          "The result is larger than the %d MB left for your jobs. Delete old jobs, or ask for less."
              .formatted(maxBytes >> 20));
    }
  }
}
