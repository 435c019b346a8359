package org.subdwarf.portal.server;

import io.micrometer.core.instrument.Gauge;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.DiskSpaceMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import jakarta.servlet.Filter;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.springframework.boot.web.servlet.FilterRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.core.Ordered;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.runs.Runs;

/** Health, and metrics in Prometheus's format. Neither names a user, a run or a star. */
@RestController
class Monitoring {
  private static final long MIN_FREE_BYTES = 100L << 20;
  private static final Set<String> SERVICES = Set.of("tap", "scs", "datalink", "classify");

  private final Workspace workspace;
  private final PrometheusMeterRegistry registry =
      new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);

  Monitoring(Workspace workspace) {
    this.workspace = workspace;
    Stream.of(
            new JvmMemoryMetrics(),
            new JvmGcMetrics(),
            new JvmThreadMetrics(),
            new UptimeMetrics(),
            new DiskSpaceMetrics(workspace.data().root().toFile()))
        .forEach(metrics -> metrics.bindTo(registry));
    Gauge.builder("subdwarf.runs.unfinished", workspace.runs(), Runs::unfinished)
        .register(registry);
  }

  @GetMapping(path = "/health", produces = "text/plain")
  ResponseEntity<String> health() {
    try {
      workspace.published().current().query("SELECT TOP 1 run_id FROM subdwarf.runs", 1);
      if (Files.getFileStore(workspace.data().root()).getUsableSpace() < MIN_FREE_BYTES) {
        return ResponseEntity.status(503).body("The data folder's disk is nearly full.\n");
      }
      return ResponseEntity.ok("ok\n");
    } catch (IOException | UncheckedIOException e) {
      return ResponseEntity.status(503).body("The catalogue cannot be read.\n");
    }
  }

  @GetMapping(path = "/metrics", produces = "text/plain;version=0.0.4")
  String metrics() {
    return registry.scrape();
  }

  @Bean
  FilterRegistrationBean<Filter> requestTimer() {
    FilterRegistrationBean<Filter> timer =
        new FilterRegistrationBean<>((request, response, chain) -> {
          long start = System.nanoTime();
          int status = 500;
          try {
            chain.doFilter(request, response);
            status = ((HttpServletResponse) response).getStatus();
          } finally {
            String service = ((HttpServletRequest) request).getServletPath().replaceFirst("^/", "");
            registry
                .timer(
                    "subdwarf.requests",
                    "service",
                    SERVICES.contains(service) ? service : "portal",
                    "status",
                    Integer.toString(status))
                .record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
          }
        });
    timer.setOrder(Ordered.HIGHEST_PRECEDENCE);
    return timer;
  }
}
