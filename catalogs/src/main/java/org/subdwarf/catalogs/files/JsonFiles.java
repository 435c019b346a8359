package org.subdwarf.catalogs.files;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.SerializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** Small records kept as JSON files. */
public final class JsonFiles {
  private static final JsonMapper JSON =
      JsonMapper.builder().enable(SerializationFeature.INDENT_OUTPUT).build();

  private JsonFiles() {}

  public static void write(Path file, Object value) throws IOException {
    byte[] bytes = JSON.writeValueAsBytes(value);
    AtomicFiles.write(file, out -> out.write(bytes));
  }

  public static <T> T read(Path file, Class<T> type) throws IOException {
    try {
      return JSON.readValue(Files.readAllBytes(file), type);
    } catch (JacksonException e) {
      throw damaged(file, e);
    }
  }

  /** Writes one value on each line. */
  public static void writeLines(Path file, List<?> values) throws IOException {
    var writer = JSON.writer().without(SerializationFeature.INDENT_OUTPUT);
    AtomicFiles.write(
        file,
        out -> {
          for (Object value : values) {
            out.write(writer.writeValueAsBytes(value));
            out.write('\n');
          }
        });
  }

  public static <T> List<T> readLines(Path file, Class<T> type) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return JSON.readerFor(type).<T>readValues(in).readAll();
    } catch (JacksonException e) {
      throw damaged(file, e);
    }
  }

  private static IOException damaged(Path file, JacksonException e) {
    return new IOException(file + " is damaged: " + e.getOriginalMessage(), e);
  }
}
