package org.subdwarf.vo.client;

import java.io.IOException;
import java.io.StringReader;
import java.util.HashMap;
import java.util.Map;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParserFactory;
import org.subdwarf.vo.http.ErrorText;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.SAXException;
import org.xml.sax.helpers.DefaultHandler;

/**
 * What a UWS 1.0 or 1.1 job document says.
 *
 * @param blocks whether the service claims UWS 1.1, and so to honour WAIT
 * @param error the error summary; empty if there is none
 * @param errorIsTransient whether the service thinks that another try may work
 */
record JobStatus(String id, String phase, boolean blocks, String error, boolean errorIsTransient) {

  /** Reads a job document, or the first job of a list. */
  static JobStatus parse(String document) throws IOException {
    Map<String, String> found = new HashMap<>();
    try {
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);
      factory
          .newSAXParser()
          .parse(
              new InputSource(new StringReader(document)),
              new DefaultHandler() {
                private final StringBuilder text = new StringBuilder();

                @Override
                public void startElement(
                    String uri, String name, String qualified, Attributes all) {
                  text.setLength(0);
                  for (int i = 0; i < all.getLength(); i++) {
                    found.putIfAbsent(name + "@" + all.getLocalName(i), all.getValue(i));
                  }
                }

                @Override
                public void characters(char[] chars, int start, int length) {
                  text.append(chars, start, length);
                }

                @Override
                public void endElement(String uri, String name, String qualified) {
                  found.putIfAbsent(name, text.toString().strip());
                }
              });
    } catch (SAXException | ParserConfigurationException e) {
      throw new IOException("no job document: " + ErrorText.of(document), e);
    }
    String phase = found.get("phase");
    if (phase == null) {
      throw new IOException("no job document: " + ErrorText.of(document));
    }
    return new JobStatus(
        found.getOrDefault("jobId", found.getOrDefault("jobref@id", "")),
        phase,
        "1.1".equals(found.get("job@version")),
        found.getOrDefault("message", ""),
        "transient".equals(found.get("errorSummary@type")));
  }
}
