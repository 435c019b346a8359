package org.subdwarf.portal.server;

import java.net.URI;
import org.springframework.boot.builder.SpringApplicationBuilder;
import org.springframework.boot.logging.LoggingSystem;
import org.springframework.context.ConfigurableApplicationContext;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.PortalApplication;

/** The running web server. */
public final class Server implements AutoCloseable {
  /** The Spring profile of a server that has a public URL. */
  public static final String HOSTED = "hosted";

  private final ConfigurableApplicationContext context;
  private final Address address;

  private Server(ConfigurableApplicationContext context, Address address) {
    this.context = context;
    this.address = address;
  }

  public static Server start(Workspace workspace, Address address) {
    Thread.ofPlatform()
        .name("catalogue")
        .daemon()
        .start(() -> {
          workspace.published().current();
          workspace.everything().current();
        });
    // Spring would otherwise undo the logging levels that the command line has set.
    System.setProperty(LoggingSystem.SYSTEM_PROPERTY, LoggingSystem.NONE);
    URI publicUrl = address.publicUrl();
    // As arguments, these outrank any SERVER_ADDRESS or stray application.properties.
    return new Server(
        new SpringApplicationBuilder(PortalApplication.class)
            .headless(false)
            .registerShutdownHook(false)
            .initializers(context -> {
              context.getBeanFactory().registerSingleton("workspace", workspace);
              context.getBeanFactory().registerSingleton("address", address);
            })
            .run(
                "--spring.config.location=classpath:/application.properties",
                "--spring.profiles.active=" + (publicUrl == null ? "default" : HOSTED),
                "--server.address=" + address.listen().getHostAddress(),
                "--server.port=" + address.port(),
                "--server.compression.enabled=" + (publicUrl != null),
                "--server.servlet.context-path=" + address.contextPath(),
                "--server.servlet.session.cookie.secure="
                    + (publicUrl != null && publicUrl.getScheme().equals("https"))),
        address);
  }

  /** Where this machine reaches it; ends with a slash. */
  public URI url() {
    String host =
        address.listen().isAnyLocalAddress() ? "127.0.0.1" : address.listen().getHostAddress();
    return URI.create(
        "http://"
            + (host.contains(":") ? "[" + host + "]" : host)
            + ":"
            + context.getEnvironment().getProperty("local.server.port")
            + address.contextPath()
            + "/");
  }

  /** Lets the requests in hand finish, for a few seconds. */
  @Override
  public void close() {
    context.close();
  }
}
