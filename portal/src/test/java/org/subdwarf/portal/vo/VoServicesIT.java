package org.subdwarf.portal.vo;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.portal.Portal;
import org.subdwarf.testing.Command;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.tap.QueryExample;

/** The running product, as the IVOA's validators and pyvo find it. */
class VoServicesIT {
  private static String stilts(String... arguments) {
    Command command =
        Command.run(
            Stream.concat(Stream.of(Outside.program("stilts")), Stream.of(arguments)).toList());
    return command.output() + command.err();
  }

  private static String url(String path) throws IOException {
    return Portal.demo().url() + path;
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }

  private static String sync(String adql, String format) throws IOException {
    return url("/tap/sync?LANG=ADQL&FORMAT=" + format + "&QUERY=" + encoded(adql));
  }

  private static String get(String url) throws IOException {
    try (InputStream in = URI.create(url).toURL().openStream()) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }

  @Test
  void taplintFindsNothing() throws IOException {

    String report = stilts("taplint", "tapurl=" + url("/tap"), "report=EWF");
    assertThat(report).contains("Errors: 0; Warnings: 0;");
    // The one stage that cannot run looks for a telescope's observing plan.
    assertThat(report.lines().filter(line -> line.startsWith("F-")))
        .allMatch(line -> line.startsWith("F-LOC-NOTP"));
  }

  @Test
  void votlintFindsNothing() throws IOException {
    String adql = "SELECT c.*, POINT(ra, dec) AS p FROM subdwarf.classifications AS c";
    for (String url :
        List.of(
            sync(adql, "votable") + "&MAXREC=500",
            sync(adql, "votable/td"),
            url("/scs?RA=0&DEC=0&SR=180"))) {
      // Cone search requires UCDs of the first generation.
      assertThat(stilts("votlint", "ucd=" + !url.contains("/scs"), "votable=" + url))
          .as(url)
          .isEmpty();
    }
  }

  @Test
  void datalinklintFindsNothing() throws IOException {
    String id =
        get(sync("SELECT TOP 1 id FROM subdwarf.candidates", "csv")).lines().toList().getLast();
    assertThat(
            stilts(
                "datalinklint",
                "report=EWF",
                "votable=" + url("/datalink?ID=" + encoded(id) + "&ID=unknown")))
        .contains("Errors: 0; Warnings: 0; Failures: 0");
  }

  @Test
  void theRegistryRecordIsValid(@TempDir Path folder) throws IOException {
    String record = get(url("/tap/voresource"));
    // STILTS has no copy of the cone search capability's schema.
    String known = record.replaceFirst("(?s)<capability [^>]*cs:ConeSearch.*?</capability>", "");
    Path file = Files.writeString(folder.resolve("record.xml"), known);
    assertThat(stilts("xsdvalidate", "uselocals=true", "doc=" + file)).isEmpty();
    assertThat(record).contains("SIMULATED", url("/scs?"), "<name>subdwarf.candidates</name>");
  }

  @Test
  void everyExampleRuns() throws IOException {
    for (QueryExample example : Examples.ALL) {
      assertThat(get(sync(example.adql(), "votable"))).as(example.name()).contains("value=\"OK\"");
    }
  }

  @Test
  void pyvoUsesEveryService() throws IOException {
    Path script = Outside.REPOSITORY.resolve("portal/src/test/python/vo_client.py");
    assertThat(Command.run(Outside.python("pyvo"), script.toString(), url("")).output().lines())
        .containsExactly("sync", "async", "upload", "cone", "datalink", "errors");
  }
}
