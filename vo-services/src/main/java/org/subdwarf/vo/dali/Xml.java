package org.subdwarf.vo.dali;

import java.nio.charset.StandardCharsets;
import java.util.ArrayDeque;
import java.util.Deque;
import org.apache.commons.text.StringEscapeUtils;
import org.jspecify.annotations.Nullable;

/** Builds a well-formed XML document, in which text stays text. */
public final class Xml {
  public static final String SCHEMA_INSTANCE = "http://www.w3.org/2001/XMLSchema-instance";

  /** The value of an attribute that must be there, though empty. */
  static final Object BLANK = new StringBuilder();

  private final StringBuilder out =
      new StringBuilder("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n");
  private final Deque<String> open = new ArrayDeque<>();

  /**
   * Starts an element. Attributes are names and values in turn; null or empty ones are left out.
   */
  public Xml open(String name, @Nullable Object... attributes) {
    start(name, attributes).append(">\n");
    open.push(name);
    return this;
  }

  public Xml close() {
    out.append("</").append(open.pop()).append(">\n");
    return this;
  }

  /** An element that holds only text. It is left out if the text is null. */
  public Xml leaf(String name, @Nullable Object text, @Nullable Object... attributes) {
    if (text != null) {
      start(name, attributes)
          .append('>')
          .append(escape(text))
          .append("</")
          .append(name)
          .append(">\n");
    }
    return this;
  }

  public Xml empty(String name, @Nullable Object... attributes) {
    start(name, attributes).append("/>\n");
    return this;
  }

  /** Hands over what has been built so far, so that the caller can stream content after it. */
  public byte[] drain() {
    byte[] bytes = out.toString().getBytes(StandardCharsets.UTF_8);
    out.setLength(0);
    return bytes;
  }

  /** Closes the open elements, and hands over the rest of the document. */
  public byte[] finish() {
    while (!open.isEmpty()) {
      close();
    }
    return drain();
  }

  public static String escape(Object text) {
    return StringEscapeUtils.escapeXml10(text.toString());
  }

  private StringBuilder start(String name, @Nullable Object[] attributes) {
    out.append('<').append(name);
    for (int i = 0; i < attributes.length; i += 2) {
      Object value = attributes[i + 1];
      if (value != null && !value.equals("")) {
        out.append(' ').append(attributes[i]).append("=\"").append(escape(value)).append('"');
      }
    }
    return out;
  }
}
