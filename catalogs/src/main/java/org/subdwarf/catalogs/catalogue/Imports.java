package org.subdwarf.catalogs.catalogue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.files.DataFolder;
import org.subdwarf.catalogs.novelty.KnownCatalogue;
import org.subdwarf.catalogs.tables.ColumnChoice;
import org.subdwarf.catalogs.tables.UserTable;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.ParquetFiles;
import uk.ac.starlink.table.DefaultValueInfo;
import uk.ac.starlink.table.DescribedValue;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.TableFormatException;
import uk.ac.starlink.table.ValueInfo;

/** The tables that users have published as {@code catalogs.NAME}. */
public final class Imports {
  /** One of them. It differs from an earlier one if it was imported again. */
  record Imported(String name, Path path, FileTime written) {
    String nameInTap() {
      return "catalogs." + name;
    }
  }

  private static final Pattern NAME = Pattern.compile("[a-z][a-z0-9_]{0,62}");
  private static final String EXTENSION = ".parquet";
  private static final ValueInfo KNOWN =
      new DefaultValueInfo(
          "subdwarf_known", Boolean.class, "Whether novelty counts these stars as known");

  private final Path folder;
  private List<Imported> indexed = List.of();
  private List<KnownCatalogue> known = List.of();

  public Imports(DataFolder data) throws IOException {
    folder = Files.createDirectories(data.published().resolve("catalogs"));
  }

  /** Publishes a table and returns its name in TAP. With {@code isKnown}, novelty consults it. */
  public String add(String givenName, StarTable table, boolean isKnown, boolean replace)
      throws IOException {
    String name = checked(givenName);
    Path file = folder.resolve(name + EXTENSION);
    if (!replace && Files.exists(file)) {
      throw new InputException(
          "catalogs." + name + " already exists. Choose another name, or give --replace.");
    }
    if (isKnown) {
      KnownCatalogue.of(name, table);
    }
    StarTable marked = UserTable.withPositionMarked(table, ColumnChoice.GUESS);
    marked.setParameter(new DescribedValue(KNOWN, isKnown));
    AtomicFiles.make(file, partial -> ParquetFiles.write(marked, partial));
    return "catalogs." + name;
  }

  /** The tables that were imported as lists of known stars. */
  public synchronized List<KnownCatalogue> known() throws IOException {
    List<Imported> present = list();
    if (!present.equals(indexed)) {
      List<KnownCatalogue> catalogues = new ArrayList<>();
      for (Imported table : present) {
        try {
          DescribedValue mark =
              ParquetFiles.metadata(table.path()).getParameterByName(KNOWN.getName());
          if (mark != null && Boolean.TRUE.equals(mark.getValue())) {
            catalogues.add(KnownCatalogue.of(table.nameInTap(), ParquetFiles.read(table.path())));
          }
        } catch (TableFormatException e) {
          throw new IOException(
              "The imported table %s is damaged, and may list known stars. Import it again with --replace, or delete published/catalogs/%s in the data folder."
                  .formatted(table.nameInTap(), table.path().getFileName()),
              e);
        }
      }
      known = List.copyOf(catalogues);
      indexed = present;
    }
    return known;
  }

  List<Imported> list() throws IOException {
    List<Imported> tables = new ArrayList<>();
    try (Stream<Path> files = Files.list(folder)) {
      for (Path file :
          files.filter(path -> path.toString().endsWith(EXTENSION)).sorted().toList()) {
        tables.add(
            new Imported(
                file.getFileName().toString().replace(EXTENSION, ""),
                file,
                Files.getLastModifiedTime(file)));
      }
    }
    return tables;
  }

  private static String checked(String givenName) {
    String name = givenName.toLowerCase(Locale.ROOT);
    if (!NAME.matcher(name).matches()) {
      throw new InputException(
          "'"
              + givenName
              + "' cannot name a table: use a letter and then up to 62 letters, digits or underscores.");
    }
    return name;
  }
}
