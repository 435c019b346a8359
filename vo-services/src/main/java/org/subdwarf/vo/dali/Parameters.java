package org.subdwarf.vo.dali;

import jakarta.servlet.ServletException;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.Part;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.time.DateTimeException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.io.function.IOSupplier;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.exception.ExceptionUtils;

/**
 * A request's parameters, from its URL and its form or multipart body.
 *
 * @param values by their names in capitals, as DALI ignores the case of names
 * @param files by the names of their parts
 */
public record Parameters(Map<String, List<String>> values, Map<String, Upload> files) {
  public static final int MAX_TEXT_BYTES = 4 << 20;
  private static final int MAX_REPEATS = 1000;

  /** A file sent with a request. Its name is the sender's, and may be empty. */
  public record Upload(String fileName, IOSupplier<InputStream> content) {}

  /** Multipart bodies need a servlet registered with {@link DaliServlet#multipart}. */
  public static Parameters of(HttpServletRequest request) throws IOException {
    Map<String, List<String>> values = new LinkedHashMap<>();
    Map<String, Upload> files = new LinkedHashMap<>();
    try {
      request.setCharacterEncoding("UTF-8");
      boolean multipart =
          String.valueOf(request.getContentType())
              .toLowerCase(Locale.ROOT)
              .startsWith("multipart/form-data");
      for (Part part : multipart ? request.getParts() : List.<Part>of()) {
        String fileName = part.getSubmittedFileName();
        String type = Objects.requireNonNullElse(part.getContentType(), "text/plain");
        if (fileName != null || !type.startsWith("text/plain")) {
          files.put(
              part.getName(),
              new Upload(Objects.requireNonNullElse(fileName, ""), part::getInputStream));
        } else {
          try (InputStream in = part.getInputStream()) {
            add(
                values,
                part.getName(),
                new String(in.readNBytes(MAX_TEXT_BYTES + 1), StandardCharsets.UTF_8));
          }
          new Parameters(values, files).checkSize();
        }
      }
      request
          .getParameterMap()
          .forEach((name, given) -> {
            if (!files.containsKey(name)) {
              Stream.of(given).forEach(value -> add(values, name, value));
            }
          });
    } catch (RequestException e) {
      throw e;
    } catch (ServletException | RuntimeException e) {
      String reason = String.valueOf(ExceptionUtils.getRootCause(e).getMessage());
      boolean large = reason.contains("exceeded") || reason.contains("too large");
      throw new RequestException(large ? 413 : 400, "Cannot read the request: " + reason);
    }
    var parameters = new Parameters(values, files);
    parameters.checkSize();
    return parameters;
  }

  /** Refuses more text than a job may keep. */
  public void checkSize() {
    long size =
        values.entrySet().stream()
            .mapToLong(
                e -> e.getValue().stream().mapToLong(v -> e.getKey().length() + v.length()).sum())
            .sum();
    if (size > MAX_TEXT_BYTES) {
      throw new RequestException(
          413,
          "The parameters may have " + MAX_TEXT_BYTES + " bytes in all. Send tables as files.");
    }
  }

  private static void add(Map<String, List<String>> values, String name, String value) {
    List<String> known =
        values.computeIfAbsent(name.toUpperCase(Locale.ROOT), key -> new ArrayList<>());
    if (known.size() == MAX_REPEATS) {
      throw new RequestException(name + " may be given " + MAX_REPEATS + " times at most.");
    }
    if (!known.contains(value)) {
      known.add(value);
    }
  }

  public List<String> all(String name) {
    return values.getOrDefault(name, List.of());
  }

  /** The value of a parameter that may have only one. An empty value counts as none. */
  public Optional<String> optional(String name) {
    if (all(name).size() > 1) {
      throw new RequestException(name + " was given more than once, with different values.");
    }
    return all(name).stream().filter(value -> !value.isBlank()).findFirst();
  }

  public String required(String name) {
    return optional(name)
        .orElseThrow(() -> new RequestException("The parameter " + name + " is missing."));
  }

  /** A parameter's value as the reader makes it, which throws if the text is not as expected. */
  public <T> Optional<T> parsed(String name, String expected, Function<String, T> reader) {
    Optional<String> text = optional(name);
    try {
      return text.map(String::strip).map(reader);
    } catch (IllegalArgumentException | DateTimeException e) {
      throw new RequestException(
          "%s must be %s, not '%s'."
              .formatted(name, expected, StringUtils.abbreviate(text.orElseThrow(), 60)));
    }
  }

  public Optional<Long> count(String name) {
    return parsed(
        name,
        "a whole number, 0 or more",
        text -> {
          long number = Long.parseLong(text);
          if (number < 0) {
            throw new IllegalArgumentException();
          }
          return number;
        });
  }

  /**
   * The files that UPLOAD names, by table name. No URL is ever fetched.
   *
   * @param ownUrls finds the files that this server itself offers at a URL
   */
  public Map<String, Upload> uploads(Function<String, Optional<Upload>> ownUrls) {
    Map<String, Upload> tables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    for (String entry : StringUtils.split(String.join(";", all("UPLOAD")), ';')) {
      String name = StringUtils.substringBefore(entry, ',').strip();
      String location = StringUtils.substringAfter(entry, ',').strip();
      if (!name.matches("[A-Za-z][A-Za-z0-9_]*")) {
        throw new RequestException(
            "UPLOAD must be like mine,param:file1, where the name has only letters, digits and underscores.");
      }
      boolean inline = location.startsWith("param:");
      Upload file =
          inline
              ? files.get(location.substring("param:".length()))
              : ownUrls.apply(location).orElse(null);
      if (file == null) {
        throw new RequestException(
            "UPLOAD names '"
                + StringUtils.abbreviate(location, 200)
                + (inline
                    ? "', but no such file was sent."
                    : "', but this service fetches no URLs. Send the table with the request, or name the result of one of your jobs here."));
      }
      if (tables.put(name, file) != null) {
        throw new RequestException("UPLOAD names two tables " + name + ".");
      }
    }
    return tables;
  }
}
