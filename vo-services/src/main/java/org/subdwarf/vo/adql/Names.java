package org.subdwarf.vo.adql;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.text.similarity.LevenshteinDistance;
import uk.ac.starlink.table.ColumnInfo;

/** Spells names and text in ADQL. */
public final class Names {
  private static final Pattern REGULAR = Pattern.compile("[A-Za-z][A-Za-z0-9_]*");
  private static final Pattern PART = Pattern.compile("\"(?:[^\"]|\"\")+\"|[^.]+");

  // ADQL 2.1, section 2.1.3, less DEC, which every service uses bare. Other parsers refuse these.
  private static final Set<String> RESERVED =
      Set.of(
          """
          ABS ABSOLUTE ACOS ACTION ADD ALL ALLOCATE ALTER AND ANY ARE AREA AS ASC ASIN ASSERTION AT
          ATAN ATAN2 AUTHORIZATION AVG BEGIN BETWEEN BIGINT BIT BIT_LENGTH BOTH BOX BY CASCADE
          CASCADED CASE CAST CATALOG CEILING CENTROID CHAR CHARACTER CHARACTER_LENGTH CHAR_LENGTH
          CHECK CIRCLE CLOSE COALESCE COLLATE COLLATION COLUMN COMMIT CONNECT CONNECTION CONSTRAINT
          CONSTRAINTS CONTAINS CONTINUE CONVERT COORD1 COORD2 COORDSYS CORRESPONDING COS COT COUNT
          CREATE CROSS CURRENT CURRENT_DATE CURRENT_TIME CURRENT_TIMESTAMP CURRENT_USER CURSOR DATE
          DAY DEALLOCATE DECIMAL DECLARE DEFAULT DEFERRABLE DEFERRED DEGREES DELETE DESC DESCRIBE
          DESCRIPTOR DIAGNOSTICS DISCONNECT DISTANCE DISTINCT DOMAIN DOUBLE DROP ELSE END ESCAPE
          EXCEPT EXCEPTION EXEC EXECUTE EXISTS EXP EXTERNAL EXTRACT FALSE FETCH FIRST FLOAT FLOOR
          FOR FOREIGN FOUND FROM FULL GET GLOBAL GO GOTO GRANT GROUP HAVING HOUR IDENTITY ILIKE
          IMMEDIATE IN INDICATOR INITIALLY INNER INPUT INSENSITIVE INSERT INT INTEGER INTERSECT
          INTERSECTS INTERVAL INTO IN_UNIT IS ISOLATION JOIN KEY LANGUAGE LAST LEADING LEFT LEVEL
          LIKE LOCAL LOG LOG10 LOWER MATCH MAX MIN MINUTE MOD MODULE MONTH NAMES NATIONAL NATURAL
          NCHAR NEXT NO NOT NULL NULLIF NUMERIC OCTET_LENGTH OF OFFSET ON ONLY OPEN OPTION OR ORDER
          OUTER OUTPUT OVERLAPS PAD PARTIAL PI POINT POLYGON POSITION POWER PRECISION PREPARE
          PRESERVE PRIMARY PRIOR PRIVILEGES PROCEDURE PUBLIC RADIANS RAND READ REAL REFERENCES
          REGION RELATIVE RESTRICT REVOKE RIGHT ROLLBACK ROUND ROWS SCHEMA SCROLL SECOND SECTION
          SELECT SESSION SESSION_USER SET SIN SIZE SMALLINT SOME SPACE SQL SQLCODE SQLERROR SQLSTATE
          SQRT SUBSTRING SUM SYSTEM_USER TABLE TAN TEMPORARY THEN TIME TIMESTAMP TIMEZONE_HOUR
          TIMEZONE_MINUTE TO TOP TRAILING TRANSACTION TRANSLATE TRANSLATION TRIM TRUE TRUNCATE UNION
          UNIQUE UNKNOWN UPDATE UPPER USAGE USER USING VALUE VALUES VARCHAR VARYING VIEW WHEN
          WHENEVER WHERE WITH WORK WRITE YEAR ZONE\
          """
              .split("\\s+"));

  private Names() {}

  /** A column's name for use in a query: in double quotes if it needs them. */
  public static String identifier(String name) {
    boolean bare =
        REGULAR.matcher(name).matches() && !RESERVED.contains(name.toUpperCase(Locale.ROOT));
    return bare ? name : delimited(name);
  }

  /** The name in double quotes, which ADQL and SQL read alike. */
  public static String delimited(String name) {
    return '"' + name.replace("\"", "\"\"") + '"';
  }

  /** The text as a string literal, which ADQL and SQL read alike. */
  public static String literal(String text) {
    return "'" + text.replace("'", "''") + "'";
  }

  /** The parts of a dotted name, without their quotes. */
  public static List<String> split(String name) {
    return PART.matcher(name).results().map(part -> unquoted(part.group())).toList();
  }

  public static String join(List<String> path) {
    return path.stream().map(Names::identifier).collect(Collectors.joining("."));
  }

  /** The name, or else the first of name_2, name_3... not yet taken in any case. Takes it. */
  static String unique(String name, Set<String> taken) {
    String candidate = name;
    for (int n = 2; !taken.add(candidate.toLowerCase(Locale.ROOT)); n++) {
      candidate = name + "_" + n;
    }
    return candidate;
  }

  /**
   * The quoted names of columns in DuckDB, which ignores case even in quotes. Parquet files hold
   * the same names, and are loaded by them.
   */
  public static List<String> stored(List<ColumnInfo> columns) {
    Set<String> taken = new HashSet<>();
    return columns.stream()
        .map(ColumnInfo::getName)
        .map(name -> delimited(unique(name == null || name.isBlank() ? "col" : name, taken)))
        .toList();
  }

  static String unquoted(String written) {
    return written.startsWith("\"")
        ? written.substring(1, written.length() - 1).replace("\"\"", "\"")
        : written;
  }

  /** Whether an identifier as written means the name. Case counts only within quotes. */
  static boolean matches(String written, String name) {
    return written.startsWith("\"")
        ? unquoted(written).equals(name)
        : written.equalsIgnoreCase(name);
  }

  /** Whether the identifiers as written are the end of the path. */
  static boolean matches(List<String> written, List<String> path) {
    int skipped = path.size() - written.size();
    return skipped >= 0
        && IntStream.range(0, written.size())
            .allMatch(i -> matches(written.get(i), path.get(skipped + i)));
  }

  /** A sentence that offers the closest of the names, with a leading space; or nothing. */
  static String suggestion(String written, Stream<String> names) {
    String typed = written.replace("\"", "").toLowerCase(Locale.ROOT);
    var distance = new LevenshteinDistance(Math.min(4, 1 + typed.length() / 3));
    String best = null;
    int least = Integer.MAX_VALUE;
    for (String name : names.toList()) {
      String known = name.replace("\"", "").toLowerCase(Locale.ROOT);
      int edits = distance.apply(typed, known);
      if (edits < 0 && typed.length() > 2 && known.contains(typed)) {
        edits = 5 + known.length();
      }
      if (edits >= 0 && edits < least) {
        best = name;
        least = edits;
      }
    }
    return best == null ? "" : " Did you mean " + best + "?";
  }
}
