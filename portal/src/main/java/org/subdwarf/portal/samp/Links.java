package org.subdwarf.portal.samp;

import jakarta.servlet.http.HttpServlet;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.subdwarf.model.InputException;
import org.subdwarf.vo.table.TableFormat;
import uk.ac.starlink.table.StarTable;

/**
 * Addresses under /samp/ that cannot be guessed, for programs that cannot sign in. They end after a
 * day, or with the server.
 */
@Configuration(proxyBeanMethods = false)
public class Links {
  private static final Duration LIFETIME = Duration.ofDays(1);

  /** Answers the requests for one link. */
  interface Content {
    /** The name is what follows the link's own path. */
    void serve(String name, HttpServletRequest request, HttpServletResponse response)
        throws IOException;
  }

  /** Gives a table when it is asked for. */
  public interface TableSource {
    StarTable get() throws IOException;
  }

  private record Entry(Content content, Instant end) {}

  private final Map<String, Entry> entries = new ConcurrentHashMap<>();

  /** Returns the link's path from the server's root, which ends with a slash. */
  String add(Content content) {
    entries.values().removeIf(entry -> entry.end().isBefore(Instant.now()));
    String path = "samp/" + UUID.randomUUID() + "/";
    entries.put(path, new Entry(content, Instant.now().plus(LIFETIME)));
    return path;
  }

  /** A link to a table, in the format that the name after it asks for. */
  String addTable(TableSource source) {
    return add((name, request, response) -> {
      TableFormat format = TableFormat.ofFileName(name).orElse(TableFormat.VOTABLE);
      StarTable table = source.get();
      response.setContentType(format.mediaType());
      format.write(table, response.getOutputStream());
    });
  }

  void remove(String path) {
    entries.remove(path);
  }

  @Bean
  ServletRegistrationBean<HttpServlet> sampLinks() {
    return new ServletRegistrationBean<>(new LinkServlet(), "/samp/*");
  }

  private final class LinkServlet extends HttpServlet {
    @Override
    protected void service(HttpServletRequest request, HttpServletResponse response)
        throws IOException {
      String path = "samp" + Objects.toString(request.getPathInfo(), "");
      int nameStart = path.lastIndexOf('/') + 1;
      Entry entry = entries.get(path.substring(0, nameStart));
      response.setHeader("Cache-Control", "private, no-store");
      try {
        if (entry == null || entry.end().isBefore(Instant.now())) {
          throw new InputException("This link has expired, or never existed.");
        }
        entry.content().serve(path.substring(nameStart), request, response);
      } catch (InputException e) {
        response.setStatus(HttpServletResponse.SC_NOT_FOUND);
        response.setContentType("text/plain;charset=UTF-8");
        response
            .getOutputStream()
            .write(String.valueOf(e.getMessage()).getBytes(StandardCharsets.UTF_8));
      }
    }
  }
}
