package org.subdwarf.vo.table;

import java.io.BufferedWriter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.SequenceInputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.input.BOMInputStream;
import org.jspecify.annotations.Nullable;
import org.yaml.snakeyaml.DumperOptions;
import org.yaml.snakeyaml.Yaml;
import uk.ac.starlink.ecsv.EcsvEncoder;
import uk.ac.starlink.ecsv.EcsvFormatException;
import uk.ac.starlink.ecsv.EcsvReader;
import uk.ac.starlink.ecsv.EcsvStarTable;
import uk.ac.starlink.ecsv.MessagePolicy;
import uk.ac.starlink.ecsv.SnakeYamlParser;
import uk.ac.starlink.ecsv.YamlParser;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.EmptyRowSequence;
import uk.ac.starlink.table.RowSequence;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.table.Tables;

/** ECSV in UTF-8, as astropy has it. STIL's own reader and writer keep to ASCII. */
final class Ecsv {
  private static final char DELIMITER = ' ';
  private static final Pattern INTEGER_ARRAY =
      Pattern.compile("(subtype: *['\"]?)(?:u?int\\d+|bool)\\[[^]]*]");
  private static final Pattern BLANK_ITEM = Pattern.compile("[\\[,] *null *[],]");

  private Ecsv() {}

  /** STIL would read a blank among integers as 0, so arrays of them then stay text. */
  static StarTable read(Path file, TableLimits limits) throws IOException {
    boolean blanks;
    try (Stream<String> lines = Files.lines(file, StandardCharsets.ISO_8859_1)) {
      blanks =
          lines.anyMatch(line ->
              line.contains("null") && !line.startsWith("#") && BLANK_ITEM.matcher(line).find());
    }
    try (InputStream in = Files.newInputStream(file)) {
      return read(
          in, line -> blanks ? INTEGER_ARRAY.matcher(line).replaceAll("$1json") : line, limits);
    }
  }

  private static StarTable read(InputStream in, UnaryOperator<String> header, TableLimits limits)
      throws IOException {
    // STIL drops a last line that has no line end.
    InputStream ended =
        new SequenceInputStream(
            BOMInputStream.builder().setInputStream(in).get(),
            new ByteArrayInputStream(new byte[] {'\n'}));
    YamlParser yaml =
        lines ->
            new SnakeYamlParser()
                .parseMeta(Stream.of(lines).map(Ecsv::utf8).map(header).toArray(String[]::new));
    try (EcsvReader reader = new EcsvReader(ended, yaml, MessagePolicy.IGNORE)) {
      StarTable metadata =
          new EcsvStarTable(reader.getMeta()) {
            @Override
            public RowSequence getRowSequence() {
              return EmptyRowSequence.getInstance();
            }
          };
      MemoryTable table = MemoryTable.like(metadata, limits);
      while (reader.next()) {
        Object[] row = reader.getRow().clone();
        Arrays.setAll(row, i -> row[i] instanceof String text ? utf8(text) : row[i]);
        table.add(row);
      }
      for (int i = 0; i < table.getColumnCount(); i++) {
        if (reader.getMeta().getColumns()[i].getDatatype().equals("uint64")) {
          table.makeSigned(i);
        }
      }
      return table;
    } catch (EcsvFormatException | RuntimeException e) {
      throw new TableFormatException("The ECSV file is damaged: " + e.getMessage(), e);
    }
  }

  static void write(StarTable table, OutputStream out) throws IOException {
    Writer writer = new BufferedWriter(new OutputStreamWriter(out, StandardCharsets.UTF_8));
    List<EcsvEncoder> encoders = new ArrayList<>();
    List<Map<String, Object>> columns = new ArrayList<>();
    StringJoiner names = new StringJoiner(" ", "", "\n");
    for (ColumnInfo info : Tables.getColumnInfos(table)) {
      EcsvEncoder encoder = EcsvEncoder.createEncoder(info, DELIMITER);
      if (encoder == null) {
        throw new TableFormatException(
            "ECSV cannot hold the column " + info + ". Write a VOTable instead.");
      }
      encoders.add(encoder);
      columns.add(describe(info, encoder));
      names.add(EcsvEncoder.quoteString(info.getName(), DELIMITER));
    }
    writer.write("# %ECSV 1.0\n# ---\n");
    for (String line : header(table, columns).lines().toList()) {
      writer.write("# " + line + "\n");
    }
    writer.write(names.toString());
    try (RowSequence rows = table.getRowSequence()) {
      while (rows.next()) {
        Object[] row = rows.getRow();
        for (int i = 0; i < row.length; i++) {
          writer.write(Objects.requireNonNullElse(encoders.get(i).encode(row[i]), "\"\""));
          writer.write(i + 1 < row.length ? DELIMITER : '\n');
        }
      }
    }
    writer.flush();
  }

  private static String header(StarTable table, List<Map<String, Object>> columns) {
    Map<String, Object> meta = new LinkedHashMap<>();
    put(meta, "name", table.getName());
    table.getParameters().forEach(value -> put(meta, value.getInfo().getName(), value.getValue()));
    Map<String, Object> header = new LinkedHashMap<>(Map.of("datatype", columns));
    if (!meta.isEmpty()) {
      header.put("meta", meta);
    }
    DumperOptions options = new DumperOptions();
    options.setSplitLines(false);
    return new Yaml(options).dump(header);
  }

  private static Map<String, Object> describe(ColumnInfo info, EcsvEncoder encoder) {
    Map<String, Object> column = new LinkedHashMap<>();
    put(column, "name", info.getName());
    put(column, "unit", info.getUnitString());
    put(column, "datatype", encoder.getDatatype());
    put(column, "subtype", encoder.getSubtype());
    put(column, "description", info.getDescription());
    Map<String, Object> meta = new LinkedHashMap<>();
    put(meta, "ucd", info.getUCD());
    put(meta, "utype", info.getUtype());
    put(meta, "xtype", info.getXtype());
    if (!meta.isEmpty()) {
      column.put("meta", meta);
    }
    return column;
  }

  private static void put(Map<String, Object> map, String key, @Nullable Object value) {
    if (value instanceof Number
        || value instanceof Boolean
        || (value instanceof String text && !text.isBlank())) {
      map.put(key, value);
    }
  }

  /** STIL gives each byte as one character. */
  private static String utf8(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }
}
