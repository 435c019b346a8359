package org.subdwarf.portal.topcat;

import java.io.IOException;
import java.io.InputStream;
import org.springframework.http.MediaType;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;

/** The TOPCAT plugin, which the portal carries inside itself. */
@RestController
public class PluginJar {
  public static final String FILE_NAME = "subdwarf-topcat.jar";

  /** The argument that makes TOPCAT load the plugin from its class path. */
  public static final String TOOL_PROPERTY = "-Dtopcat.exttools=org.subdwarf.topcat.ClassifyTool";

  /** Followed by a URL, it gives the plugin a portal to use when the hub has no classifier. */
  public static final String PORTAL_PROPERTY = "-Dsubdwarf.portal=";

  public static byte[] bytes() throws IOException {
    try (InputStream in = PluginJar.class.getResourceAsStream(FILE_NAME)) {
      if (in == null) {
        throw new IOException("This build lacks the TOPCAT plugin. Build it with: mvn package");
      }
      return in.readAllBytes();
    }
  }

  @GetMapping(path = "/topcat/" + FILE_NAME, produces = MediaType.APPLICATION_OCTET_STREAM_VALUE)
  byte[] download() throws IOException {
    return bytes();
  }
}
