package org.subdwarf.catalogs.settings;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.subdwarf.model.InputException;

/** Named settings: the defaults, overridden in turn by a file, the environment and flags. */
public final class Settings {
  private static final List<String> DEFAULTS =
      List.of("archives", "frames", "runs", "samp", "server", "tap");
  private final Map<String, String> values;

  private Settings(Map<String, String> values) {
    this.values = values;
  }

  public static Settings defaults() {
    List<Map.Entry<String, String>> all = new ArrayList<>();
    for (String area : DEFAULTS) {
      try (InputStream in = Settings.class.getResourceAsStream(area + ".properties")) {
        all.addAll(parse(Objects.requireNonNull(in)).entrySet());
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    // This fails on a name that two areas share.
    return new Settings(
        new TreeMap<>(
            all.stream().collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue))));
  }

  /** Applies a properties file, in UTF-8. */
  public Settings withFile(Path file) {
    try (InputStream in = Files.newInputStream(file)) {
      return with(parse(in));
    } catch (IOException | IllegalArgumentException e) {
      throw new InputException("Cannot read the settings in " + file + ": " + e, e);
    }
  }

  /** Applies variables such as SUBDWARF_FRAMES_URL, which sets {@code frames.url}. */
  public Settings withEnvironment(Map<String, String> environment) {
    Map<String, String> changed = new TreeMap<>(values);
    changed.replaceAll((key, value) ->
        environment.getOrDefault(
            "SUBDWARF_" + key.replaceAll("[.-]", "_").toUpperCase(Locale.ROOT), value));
    return new Settings(changed);
  }

  /** Applies changes, and refuses a name that is no setting. */
  public Settings with(Map<String, String> changes) {
    for (String key : changes.keySet()) {
      if (!values.containsKey(key)) {
        String nearest =
            Collections.min(
                values.keySet(),
                Comparator.comparing(
                    known -> LevenshteinDistance.getDefaultInstance().apply(key, known)));
        throw new InputException(
            "There is no setting '" + key + "'. Did you mean " + nearest + "?");
      }
    }
    Map<String, String> changed = new TreeMap<>(values);
    changed.putAll(changes);
    return new Settings(changed);
  }

  public String text(String key) {
    return Objects.requireNonNull(values.get(key), key).strip();
  }

  /** A comma-separated setting's items. */
  public List<String> list(String key) {
    return Stream.of(text(key).split(",")).map(String::strip).filter(s -> !s.isEmpty()).toList();
  }

  public double number(String key) {
    try {
      return Double.parseDouble(text(key));
    } catch (NumberFormatException e) {
      throw new InputException(
          "The setting " + key + " must be a number, not '" + text(key) + "'", e);
    }
  }

  public int integer(String key) {
    return (int) number(key);
  }

  /** Every setting, sorted by name. */
  public Map<String, String> all() {
    return Collections.unmodifiableMap(values);
  }

  private static Map<String, String> parse(InputStream in) throws IOException {
    Properties properties = new Properties();
    properties.load(new java.io.InputStreamReader(in, StandardCharsets.UTF_8));
    return properties.stringPropertyNames().stream()
        .collect(Collectors.toMap(key -> key, properties::getProperty));
  }
}
