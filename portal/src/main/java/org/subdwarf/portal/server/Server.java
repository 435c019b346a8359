package org.subdwarf.portal.server;

import java.net.URI;
import java.util.Map;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.context.ConfigurableApplicationContext;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.PortalApplication;

/** The running web server. */
public final class Server implements AutoCloseable {
  private final ConfigurableApplicationContext context;

  private Server(ConfigurableApplicationContext context) {
    this.context = context;
  }

  public static Server start(Workspace workspace, int port) {
    return new Server(
        new SpringApplicationBuilder(PortalApplication.class)
            .headless(false)
            .registerShutdownHook(false)
            .properties(Map.of("server.port", port, "server.address", "127.0.0.1"))
            .initializers(
                context -> context.getBeanFactory().registerSingleton("workspace", workspace))
            .run());
  }

  /** Ends with a slash. */
  public URI url() {
    return URI.create(
        "http://127.0.0.1:" + context.getEnvironment().getProperty("local.server.port") + "/");
  }

  @Override
  public void close() {
    context.close();
  }
}
