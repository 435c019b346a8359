package org.subdwarf.vo.client;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.zip.GZIPInputStream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.http.ErrorText;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.table.VoDocument;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;

/**
 * A whole TAP result: either a table, which may have been cut short, or the service's error.
 *
 * @param table with random access
 */
record TapReply(@Nullable StarTable table, boolean overflow, String error) {
  private static final int QUOTED_BYTES = 1 << 14;

  /** Reads a VOTable, gzipped or not, to its very end: the verdict may follow the rows. */
  static TapReply read(InputStream reply) throws IOException {
    try (FileChannel spool =
        FileChannel.open(
            Files.createTempFile("subdwarf-tap", ".vot"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE)) {
      try {
        TableLimits.DEFAULT.bound(unzipped(reply)).transferTo(Channels.newOutputStream(spool));
        return of(VoDocument.read(Channels.newInputStream(spool.position(0)), TableLimits.DEFAULT));
      } catch (TableLimits.Exceeded e) {
        throw new ServiceException(
            ServiceException.Kind.OVERFLOW, 0, "The result is too large. " + e.getMessage(), e);
      } catch (TableFormatException e) {
        // A service that fails in mid-reply may append an error document, or send a web page.
        String tail = tail(spool);
        boolean explains =
            tail.contains("ERROR")
                || (tail.contains(" ") && !tail.contains("<VOTABLE") && !tail.contains("<TR>"));
        throw new IOException(explains ? ErrorText.of(tail) : e.getMessage(), e);
      }
    }
  }

  private static TapReply of(VoDocument document) throws IOException {
    boolean overflow = false;
    for (VoDocument.Info info : document.infos()) {
      if (info.name().equals("QUERY_STATUS")) {
        if (info.value().equals("ERROR")) {
          return new TapReply(null, false, ErrorText.line(info.text()));
        }
        overflow |= info.value().equals("OVERFLOW");
      }
    }
    if (document.tables().isEmpty()) {
      throw new IOException("a VOTable without a table");
    }
    return new TapReply(document.tables().getFirst(), overflow, "");
  }

  private static InputStream unzipped(InputStream reply) throws IOException {
    InputStream in = new BufferedInputStream(reply, 1 << 16);
    in.mark(2);
    boolean gzip = in.read() == 0x1f && in.read() == 0x8b;
    in.reset();
    return gzip ? new GZIPInputStream(in, 1 << 16) : in;
  }

  private static String tail(FileChannel spool) throws IOException {
    ByteBuffer bytes = ByteBuffer.allocate(QUOTED_BYTES);
    spool.read(bytes, Math.max(0, spool.size() - QUOTED_BYTES));
    return new String(bytes.array(), 0, bytes.position(), StandardCharsets.UTF_8);
  }
}
