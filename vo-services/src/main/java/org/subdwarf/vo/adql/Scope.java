package org.subdwarf.vo.adql;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.antlr.v4.runtime.Token;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.adql.Source.Field;

/**
 * The names that one part of a query can see.
 *
 * @param fields the sources' columns, with those of a USING or NATURAL join merged
 */
record Scope(@Nullable Scope outer, List<Table> tables, List<Source> sources, List<Field> fields) {
  /** The scope of a subquery or join within this one. */
  Scope inner(List<Source> ownSources, List<Field> ownFields) {
    return new Scope(this, tables, ownSources, ownFields);
  }

  /** This scope with a table of a WITH clause, which hides any other of its name. */
  Scope with(Table table) {
    return new Scope(
        outer, Stream.concat(Stream.of(table), tables.stream()).toList(), sources, fields);
  }

  Table table(List<String> written, Token at) {
    List<Table> found = tables.stream().filter(t -> Names.matches(written, t.path())).toList();
    Optional<Table> whole =
        found.stream().filter(t -> t.path().size() == written.size()).findFirst();
    String name = String.join(".", written);
    if (found.isEmpty()) {
      String suggestion = Names.suggestion(name, tables.stream().map(Table::name));
      throw new AdqlException(
          at,
          "There is no table "
              + name
              + "."
              + (suggestion.isEmpty() ? " TAP_SCHEMA.tables lists them." : suggestion));
    }
    if (whole.isEmpty() && found.size() > 1) {
      throw new AdqlException(
          at, "%s could be %s or %s.".formatted(name, found.get(0).name(), found.get(1).name()));
    }
    return whole.orElse(found.getFirst());
  }

  Source source(List<String> written, Token at) {
    List<Source> found = sources.stream().filter(s -> Names.matches(written, s.path())).toList();
    String name = String.join(".", written);
    if (found.size() > 1) {
      throw new AdqlException(
          at, "Two tables are called " + name + ". Give each an alias with AS.");
    }
    if (!found.isEmpty()) {
      return found.getFirst();
    }
    if (outer != null && outer.visible().anyMatch(s -> Names.matches(written, s.path()))) {
      return outer.source(written, at);
    }
    String known = visible().map(s -> Names.join(s.path())).collect(Collectors.joining(", "));
    throw new AdqlException(at, "No table is called " + name + " here, only " + known + ".");
  }

  Optional<Field> column(List<String> written, Token at) {
    if (written.size() > 1) {
      return find(candidates(written, at), written.getLast(), at);
    }
    return find(fields, written.getFirst(), at)
        .or(() -> outer == null ? Optional.empty() : outer.column(written, at));
  }

  /** The columns among which a name is looked for first. */
  List<Field> candidates(List<String> written, Token at) {
    return written.size() == 1
        ? fields
        : source(written.subList(0, written.size() - 1), at).fields();
  }

  /** Of names that differ only in case, such as upmag and uPmag, the one spelt as written wins. */
  static Optional<Field> find(List<Field> fields, String written, Token at) {
    List<Field> found = fields.stream().filter(f -> Names.matches(written, f.name())).toList();
    if (found.size() > 1 && found.stream().map(Field::name).distinct().count() == found.size()) {
      List<Field> exact = found.stream().filter(f -> f.name().equals(written)).toList();
      found = exact.isEmpty() ? found : exact;
    }
    if (found.stream().map(f -> f.value().sql()).distinct().count() > 1) {
      throw new AdqlException(
          at, "More than one column is called " + written + ". Put its table's name before it.");
    }
    return found.stream().findFirst();
  }

  static String noColumn(String written, List<Field> fields) {
    return "There is no column "
        + written
        + "."
        + Names.suggestion(written, fields.stream().map(f -> Names.identifier(f.name())));
  }

  private Stream<Source> visible() {
    return outer == null ? sources.stream() : Stream.concat(sources.stream(), outer.visible());
  }
}
