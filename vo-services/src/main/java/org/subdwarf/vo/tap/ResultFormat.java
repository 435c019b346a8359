package org.subdwarf.vo.tap;

import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.Parameters;
import org.subdwarf.vo.dali.Xml;
import org.subdwarf.vo.table.TableFormat;

/** The formats that RESPONSEFORMAT may ask for. */
enum ResultFormat {
  BINARY2(
      TableFormat.VOTABLE, ";serialization=BINARY2", "votable-binary2", "votable", "votable/b2"),
  TABLEDATA(
      TableFormat.VOTABLE, ";serialization=TABLEDATA", "votable-td", "votable/td", "votable_plain"),
  FITS(TableFormat.FITS, "", null, "fits"),
  CSV(TableFormat.CSV, ";header=present", null, "csv"),
  TSV(TableFormat.TSV, "", null, "tsv"),
  ECSV(TableFormat.ECSV, "", null, "ecsv"),
  PARQUET(TableFormat.PARQUET, "", null, "parquet");

  private final TableFormat format;
  private final String mediaType;
  private final @Nullable String standard;
  private final List<String> aliases;

  ResultFormat(
      TableFormat format, String parameters, @Nullable String standard, String... aliases) {
    this.format = format;
    this.mediaType = format.mediaType() + parameters;
    this.standard = standard;
    this.aliases = List.of(aliases);
  }

  static ResultFormat of(Parameters parameters) {
    String name = parameters.all("RESPONSEFORMAT").isEmpty() ? "FORMAT" : "RESPONSEFORMAT";
    String choices =
        Stream.of(values()).map(f -> f.aliases.getFirst()).collect(Collectors.joining(", "));
    return parameters.parsed(name, "one of " + choices, ResultFormat::named).orElse(BINARY2);
  }

  private static ResultFormat named(String given) {
    // A plus that was not escaped arrives as a space.
    String name =
        given.replace("votable xml", "votable+xml").replace(" ", "").toLowerCase(Locale.ROOT);
    String wanted = name.replace("text/xml", TableFormat.VOTABLE.mediaType());
    return Stream.of(values())
        .filter(f ->
            f.aliases.contains(wanted)
                || f.mediaType.equalsIgnoreCase(wanted)
                || f.format.mediaType().equals(wanted))
        .findFirst()
        .orElseThrow(IllegalArgumentException::new);
  }

  TableFormat format() {
    return format;
  }

  String mediaType() {
    return mediaType;
  }

  void declare(Xml xml) {
    xml.open(
            "outputFormat",
            "ivo-id",
            standard == null ? null : Capabilities.TAPREGEXT + "output-" + standard)
        .leaf("mime", mediaType);
    aliases.forEach(alias -> xml.leaf("alias", alias));
    xml.close();
  }
}
