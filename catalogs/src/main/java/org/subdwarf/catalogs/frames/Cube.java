package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import nom.tam.fits.FitsException;
import nom.tam.fits.Header;
import nom.tam.util.FitsFile;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.vo.table.TableFiles;
import org.subdwarf.vo.table.TableLimits;
import uk.ac.starlink.table.StarTable;

/** A FITS cube of stamps, read as it is needed. Safe for many threads. */
public final class Cube implements AutoCloseable {
  private static final List<Integer> STAMP_AXES = List.of(Stamp.SIDE, Stamp.SIDE, Stamp.BANDS);

  private final Path path;
  private final FitsFile file;
  private final Header header;
  private final long pixelsStart;
  private final int pixelBytes;
  private final int size;
  private final @Nullable StarTable table;

  private Cube(Path path, FitsFile file) throws IOException {
    this.path = path;
    this.file = file;
    header = new Header(file);
    pixelsStart = file.getFilePointer();
    size = countStamps(header);
    int bitpix = header.getIntValue("BITPIX");
    if (bitpix != -32 && bitpix != -64) {
      throw new IOException("its BITPIX is " + bitpix + ". Save it as floats, in nanomaggies.");
    }
    pixelBytes = -bitpix / 8;
    long whole = (file.length() - pixelsStart) / ((long) Stamp.LENGTH * pixelBytes);
    if (whole < size) {
      throw new IOException("it is cut short after " + whole + " of its " + size + " stamps.");
    }
    table = readTable(path, file, pixelsStart + header.getDataSize());
    if (table != null && table.getRowCount() != size) {
      throw new IOException(
          "its table has " + table.getRowCount() + " rows for " + size + " stamps.");
    }
  }

  /** Throws InputException, naming the cause, if the file is no cube. */
  public static Cube open(Path file) {
    if (!Files.isRegularFile(file)) {
      throw new InputException("There is no file " + file + " to read stamps from.");
    }
    try {
      Path plain = file.toString().endsWith(".gz") ? unpack(file) : file;
      FitsFile fits = new FitsFile(plain.toFile(), "r");
      try {
        return new Cube(plain, fits);
      } catch (FitsException | java.io.EOFException e) {
        fits.close();
        throw new IOException("it is not a whole FITS file.", e);
      } catch (IOException e) {
        fits.close();
        throw e;
      }
    } catch (IOException e) {
      throw new InputException("Cannot use " + file + " as a cube: " + e.getMessage(), e);
    }
  }

  /** Streams stamps into a cube, with a table extension that has a row for each. */
  public static void write(
      int count, Iterator<Stamp> stamps, @Nullable StarTable table, OutputStream out)
      throws IOException {
    write(count, stamps, table, false, out);
  }

  /** The same, and marks simulated stamps as such. The table is read after the last stamp. */
  public static void write(
      int count,
      Iterator<Stamp> stamps,
      @Nullable StarTable table,
      boolean simulated,
      OutputStream out)
      throws IOException {
    out.write(CubeWriter.header(count, simulated));
    for (int i = 0; i < count; i++) {
      out.write(FloatImages.bytes(stamps.next().pixels()));
    }
    if (table != null) {
      CubeWriter.writeTable(table, out);
    }
    out.flush();
  }

  public int size() {
    return size;
  }

  /** Whether the cube says that its stars are simulated. */
  public synchronized boolean simulated() {
    return header.getBooleanValue(FloatImages.SIMULATED);
  }

  public synchronized Stamp stamp(int index) {
    ByteBuffer bytes = ByteBuffer.allocate(Stamp.LENGTH * pixelBytes);
    try {
      file.seek(pixelsStart + (long) Objects.checkIndex(index, size) * bytes.capacity());
      file.readFully(bytes.array());
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read stamp " + (index + 1) + " of " + path, e);
    }
    double scale = header.getDoubleValue("BSCALE", 1);
    double zero = header.getDoubleValue("BZERO");
    float[] pixels = new float[Stamp.LENGTH];
    if (pixelBytes == Float.BYTES && scale == 1 && zero == 0) {
      bytes.asFloatBuffer().get(pixels);
    } else {
      for (int i = 0; i < pixels.length; i++) {
        double stored = pixelBytes == Float.BYTES ? bytes.getFloat() : bytes.getDouble();
        pixels[i] = (float) (zero + scale * stored);
      }
    }
    return new Stamp(pixels);
  }

  public Optional<StarTable> table() {
    return Optional.ofNullable(table);
  }

  @Override
  public synchronized void close() {
    try {
      file.close();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A lone stamp, without the fourth axis, counts as a cube of one. */
  private static int countStamps(Header header) throws IOException {
    List<Integer> axes =
        IntStream.rangeClosed(1, Math.min(header.getIntValue("NAXIS"), 9))
            .mapToObj(axis -> header.getIntValue("NAXIS" + axis))
            .toList();
    if (axes.equals(STAMP_AXES)) {
      return 1;
    }
    if (axes.size() == 4 && axes.subList(0, 3).equals(STAMP_AXES) && axes.get(3) >= 0) {
      return axes.get(3);
    }
    throw new IOException(
        (axes.isEmpty() ? "it has no primary array" : "its primary array has the axes " + axes)
            + ", and a cube's are [48, 48, 5, N], which is the shape (N, 5, 48, 48) in NumPy."
            + " 'subdwarf cutout' makes one from a table.");
  }

  /** The first table among the extensions. */
  private static @Nullable StarTable readTable(Path path, FitsFile file, long firstExtension)
      throws IOException {
    long start = firstExtension;
    while (start < file.length()) {
      file.seek(start);
      Header extension = new Header(file);
      start = file.getFilePointer() + Math.max(0, extension.getDataSize());
      if (extension.getStringValue("XTENSION", "").endsWith("TABLE")) {
        return TableFiles.read(path, TableLimits.NONE);
      }
    }
    return null;
  }

  private static Path unpack(Path file) throws IOException {
    Path plain = Files.createTempFile("subdwarf-cube", ".fits");
    plain.toFile().deleteOnExit();
    try (InputStream in = new GZIPInputStream(Files.newInputStream(file));
        OutputStream out = Files.newOutputStream(plain)) {
      in.transferTo(out);
    }
    return plain;
  }
}
