package org.subdwarf.portal.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.subdwarf.catalogs.files.AtomicFiles;

/**
 * Writes this platform's DuckDB and ONNX Runtime libraries into an uncompressed jar. The launcher
 * puts it first on the class path, which spares each start from inflating 95 MB.
 */
public final class NativeLibraries {
  private NativeLibraries() {}

  public static void main(String[] args) throws IOException {
    boolean arm = System.getProperty("os.arch").equals("aarch64");
    boolean mac = System.getProperty("os.name").startsWith("Mac");
    List<String> names =
        List.of(
            "libduckdb_java.so_" + (mac ? "macos" : "linux") + (arm ? "_arm64" : "_amd64"),
            "ai/onnxruntime/native/"
                + (mac ? "osx" : "linux")
                + (arm ? "-aarch64/" : "-x64/")
                + System.mapLibraryName("onnxruntime"));
    AtomicFiles.write(
        Path.of(args[0]),
        out -> {
          try (ZipOutputStream jar = new ZipOutputStream(out)) {
            jar.setLevel(Deflater.NO_COMPRESSION);
            for (String name : names) {
              try (InputStream library = ClassLoader.getSystemResourceAsStream(name)) {
                if (library != null) {
                  jar.putNextEntry(new ZipEntry(name));
                  library.transferTo(jar);
                }
              }
            }
          }
        });
  }
}
