package org.subdwarf.catalogs.frames;

import java.io.BufferedOutputStream;
import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.io.RandomAccessFile;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import org.subdwarf.model.stamp.Stamp;
import uk.ac.starlink.fits.FitsTableWriter;
import uk.ac.starlink.fits.StandardFitsTableSerializer;
import uk.ac.starlink.table.StarTable;

/** Writes a {@link Cube} whose stamps arrive in any order. */
public final class CubeWriter implements Closeable {
  /** A whole number of FITS blocks, so no padding follows the stamps. */
  private static final long STAMP_BYTES = Stamp.LENGTH * Float.BYTES;

  private final RandomAccessFile file;
  private final int count;
  private final int pixelsStart;

  /** Starts a new file. */
  public CubeWriter(Path path, int count, boolean simulated) throws IOException {
    byte[] header = header(count, simulated);
    Files.write(path, header);
    this.file = new RandomAccessFile(path.toFile(), "rw");
    this.count = count;
    pixelsStart = header.length;
  }

  public void put(int index, Stamp stamp) throws IOException {
    file.seek(pixelsStart + Objects.checkIndex(index, count) * STAMP_BYTES);
    file.write(FloatImages.bytes(stamp.pixels()));
  }

  /** Adds the table, which has a row for each stamp. */
  public void putTable(StarTable table) throws IOException {
    file.seek(pixelsStart + count * STAMP_BYTES);
    OutputStream out = new BufferedOutputStream(Channels.newOutputStream(file.getChannel()));
    writeTable(table, out);
    out.flush();
  }

  @Override
  public void close() throws IOException {
    file.close();
  }

  static byte[] header(int count, boolean simulated) throws IOException {
    return FloatImages.bytes(
        FloatImages.stampHeader(simulated, Stamp.SIDE, Stamp.SIDE, Stamp.BANDS, count));
  }

  static void writeTable(StarTable table, OutputStream out) throws IOException {
    FitsTableWriter writer = new FitsTableWriter();
    writer.setAllowZeroLengthString(false); // astropy fails on a column of no width.
    writer.writeTableHDU(table, new StandardFitsTableSerializer(writer.getConfig(), table), out);
  }
}
