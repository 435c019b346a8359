package org.subdwarf.vo.http;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.text.StringEscapeUtils;

/** Finds what a service said in its error document, be it VOTable, HTML or plain text. */
public final class ErrorText {
  private static final int LONGEST = 600;
  private static final Pattern QUERY_STATUS =
      Pattern.compile(
          "<(?:\\w+:)?INFO\\b[^<>]*\\bvalue=[\"']ERROR[\"'][^<>]*(?<!/)>(.*?)</(?:\\w+:)?INFO>",
          Pattern.DOTALL);
  private static final Pattern MARKUP =
      Pattern.compile("(?is)<(script|style)\\b.*?</\\1>|<!\\[CDATA\\[|]]>|<[a-z/?!][^<>]*>");

  private ErrorText() {}

  /** One line of limited length, without markup or control characters. */
  public static String of(String document) {
    Matcher status = QUERY_STATUS.matcher(document);
    String said = status.find() ? status.group(1) : document;
    return line(
        document.stripLeading().startsWith("<")
            ? StringEscapeUtils.unescapeHtml4(
                MARKUP.matcher(said).replaceAll(" ").replace("&apos;", "'"))
            : said);
  }

  /** Plain text as one line of limited length. */
  public static String line(String text) {
    String line = text.replaceAll("[\\s\\p{Cc}]+", " ").strip();
    if (line.isEmpty()) {
      return "(no reason given)";
    }
    return line.length() > LONGEST ? line.substring(0, LONGEST) + "..." : line;
  }
}
