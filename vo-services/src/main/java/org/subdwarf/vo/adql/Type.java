package org.subdwarf.vo.adql;

import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import uk.ac.starlink.table.ColumnInfo;

/** The types of values. Arrays and shapes are lists in the database, and times are ISO text. */
public enum Type {
  BOOLEAN("BOOLEAN", Boolean.class, "boolean"),
  SHORT("SMALLINT", Short.class, "short"),
  INT("INTEGER", Integer.class, "int"),
  LONG("BIGINT", Long.class, "long"),
  FLOAT("FLOAT", Float.class, "float"),
  DOUBLE("DOUBLE", Double.class, "double"),
  /** ASCII alone. */
  TEXT("VARCHAR", String.class, "char"),
  UNICODE("VARCHAR", String.class, "unicodeChar"),
  TIMESTAMP("VARCHAR", String.class, "char"),
  SHORTS("SMALLINT[]", short[].class, "short"),
  INTS("INTEGER[]", int[].class, "int"),
  LONGS("BIGINT[]", long[].class, "long"),
  FLOATS("FLOAT[]", float[].class, "float"),
  DOUBLES("DOUBLE[]", double[].class, "double"),
  POINT("DOUBLE[]", double[].class, "double"),
  CIRCLE("DOUBLE[]", double[].class, "double"),
  POLYGON("DOUBLE[]", double[].class, "double"),
  /** The literal NULL, which fits wherever a value does. */
  NULL("VARCHAR", String.class, "char");

  private final String sql;
  private final Class<?> javaClass;
  private final String datatype;

  Type(String sql, Class<?> javaClass, String datatype) {
    this.sql = sql;
    this.javaClass = javaClass;
    this.datatype = datatype;
  }

  /** The type that holds a column's values. What fits no other type is text. */
  public static Type of(ColumnInfo column) {
    Class<?> content =
        column.getContentClass() == Byte.class ? Short.class : column.getContentClass();
    Type plain = Stream.of(values()).filter(t -> t.javaClass == content).findFirst().orElse(TEXT);
    return Stream.of(TIMESTAMP, POINT, CIRCLE, POLYGON)
        .filter(t -> t.name().equalsIgnoreCase(column.getXtype()))
        .filter(t -> t == TIMESTAMP ? plain == TEXT : plain == DOUBLES || plain == FLOATS)
        .findFirst()
        .orElse(plain);
  }

  public String sql() {
    return sql;
  }

  public Class<?> javaClass() {
    return javaClass;
  }

  /** As VOTable names it. */
  public String datatype() {
    return datatype;
  }

  /** As DALI names it. */
  public @Nullable String xtype() {
    return this == TIMESTAMP || isShape() ? name().toLowerCase(Locale.ROOT) : null;
  }

  public boolean isArray() {
    return javaClass.isArray();
  }

  public boolean isText() {
    return javaClass == String.class;
  }

  boolean isShape() {
    return this == POINT || this == CIRCLE || this == POLYGON;
  }

  boolean isInteger() {
    return this == SHORT || this == INT || this == LONG;
  }

  boolean isNumber() {
    return isInteger() || this == FLOAT || this == DOUBLE || this == NULL;
  }

  /** The type that holds the values of both, if there is one. */
  Optional<Type> common(Type other) {
    if (this == other || other == NULL || this == NULL) {
      return Optional.of(this == NULL ? other : this);
    }
    if ((isInteger() && other.isInteger()) || (isText() && other.isText())) {
      return Optional.of(compareTo(other) > 0 ? this : other);
    }
    return isNumber() && other.isNumber() ? Optional.of(DOUBLE) : Optional.empty();
  }

  String inWords() {
    if (this == NULL) {
      return "NULL";
    }
    if (this == BOOLEAN || isShape()) {
      return "a " + name().toLowerCase(Locale.ROOT);
    }
    return isNumber() ? "a number" : isText() ? "text" : "an array";
  }
}
