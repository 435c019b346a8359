package org.subdwarf.catalogs.browse;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.subdwarf.catalogs.novelty.Novelty;
import org.subdwarf.catalogs.vetting.Review;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Flag;

/**
 * Which stars to list and in what order, as the parameters of a URL. Each {@link Quantity} is a
 * parameter too, with a {@link Range} for its value.
 */
public record Filter(Map<String, String> parameters) {
  public static final String RUN = "run";
  public static final String SHOW = "show";
  public static final String NOVELTY = "novelty";
  public static final String FLAGS = "flags";
  public static final String VETTING = "vetting";
  public static final String SUBSET = "subset";
  public static final String SORT = "sort";

  private static final List<String> NAMES =
      Stream.concat(
              Stream.of(RUN, SHOW, NOVELTY, FLAGS, VETTING, SUBSET, SORT),
              Stream.of(Quantity.values()).map(Quantity::key))
          .toList();

  /** Every published candidate, likeliest first. */
  public static final Filter NONE = new Filter(Map.of());

  /** Drops blank values, and refuses any that it cannot read: a typo must not change the list. */
  public Filter {
    Map<String, String> given = new TreeMap<>(parameters);
    given.keySet().forEach(name -> requireOneOf("A filter's parameter", name, NAMES));
    given.values().removeIf(String::isBlank);
    given.forEach(Filter::check);
    parameters = Collections.unmodifiableMap(given);
  }

  /** Reads a URL's query string. */
  public static Filter parse(String query) {
    Map<String, String> parameters = new HashMap<>();
    for (String pair : query.split("&", -1)) {
      String[] parts = pair.split("=", 2);
      if (!pair.isEmpty()) {
        String value = parts.length == 2 ? decoded(parts[1]) : "";
        parameters.merge(decoded(parts[0]), value, (a, b) -> a + "," + b);
      }
    }
    return new Filter(parameters);
  }

  /** The query string, without its question mark. */
  public String query() {
    return parameters.entrySet().stream()
        .map(p -> p.getKey() + "=" + URLEncoder.encode(p.getValue(), StandardCharsets.UTF_8))
        .collect(Collectors.joining("&"))
        .replace("%2C", ",");
  }

  /** Empty where it is not set. */
  public String get(String name) {
    return parameters.getOrDefault(name, "");
  }

  /** An empty value unsets it. */
  public Filter with(String name, String value) {
    Map<String, String> changed = new HashMap<>(parameters);
    changed.put(name, value);
    return new Filter(changed);
  }

  public Filter with(Quantity quantity, Range range) {
    return with(quantity.key(), range.unbounded() ? "" : range.text());
  }

  /** The same run, or all runs, with nothing else set. */
  public Filter runOnly() {
    return NONE.with(RUN, get(RUN));
  }

  public Range range(Quantity quantity) {
    return Range.parse(quantity.key(), parameters.getOrDefault(quantity.key(), ".."));
  }

  public Sort sort() {
    return Sort.parse(parameters.getOrDefault(SORT, "-p"));
  }

  /** Whether it lists rejected targets too. */
  public boolean showsAll() {
    return get(SHOW).equals("all");
  }

  /** Whether it reads {@code subdwarf.candidates}, where no star has two rows. */
  public boolean oneRowPerStar() {
    return get(RUN).isEmpty() && !showsAll();
  }

  List<String> list(String name) {
    return get(name).isEmpty() ? List.of() : List.of(get(name).split(",", -1));
  }

  static void requireOneOf(String name, String value, List<String> allowed) {
    if (!allowed.contains(value)) {
      throw new InputException(
          name + " must be one of " + String.join(", ", allowed) + ", not '" + value + "'.");
    }
  }

  private static void check(String name, String value) {
    switch (name) {
      case RUN, SUBSET -> {}
      case SHOW -> requireOneOf(name, value, List.of("candidates", "high", "all"));
      case NOVELTY ->
          requireEach(name, value, Stream.of(Novelty.Kind.values()).map(Novelty.Kind::key));
      case VETTING -> requireEach(name, value, Stream.of(Review.values()).map(Review::key));
      case FLAGS ->
          requireEach(
              name,
              value,
              Stream.concat(Stream.of("none", "any"), Stream.of(Flag.values()).map(Flag::key)));
      case SORT -> Sort.parse(value);
      default -> {
        Range range = Range.parse(name, value);
        if (name.equals(Quantity.RA.key())) {
          if (DoubleStream.of(range.low(), range.high())
              .anyMatch(ra -> Double.isFinite(ra) && (ra < 0 || ra > 360))) {
            throw new InputException(
                "ra runs from 0 to 360, not " + value + ". To pass through 0, write 350..10.");
          }
        } else if (range.low() > range.high()) {
          throw new InputException(
              "The range " + value + " of " + name + " is empty: put its lower end first.");
        }
      }
    }
  }

  private static void requireEach(String name, String values, Stream<String> allowed) {
    List<String> words = allowed.toList();
    Stream.of(values.split(",", -1)).forEach(value -> requireOneOf(name, value, words));
  }

  private static String decoded(String text) {
    try {
      return URLDecoder.decode(text, StandardCharsets.UTF_8);
    } catch (IllegalArgumentException e) {
      throw new InputException("The address is damaged at '" + text + "'.");
    }
  }
}
