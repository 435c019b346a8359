package org.subdwarf.portal.vo;

import jakarta.servlet.http.HttpServlet;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.catalogue.Catalogue;
import org.subdwarf.catalogs.frames.StampImage;
import org.subdwarf.catalogs.frames.Stretch;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.portal.security.Access;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.datalink.DataLinkServlet;
import org.subdwarf.vo.datalink.Link;
import org.subdwarf.vo.registry.ServiceRecord;
import org.subdwarf.vo.registry.VoResourceServlet;
import org.subdwarf.vo.scs.ConeSearchServlet;
import org.subdwarf.vo.table.TableLimits;
import org.subdwarf.vo.tap.TapLimits;
import org.subdwarf.vo.tap.TapService;
import org.subdwarf.vo.tap.TapServlet;

/** Mounts TAP, cone search and DataLink on what is published, whoever asks. */
@Configuration(proxyBeanMethods = false)
class VoServices {
  private static final int PREVIEW_ZOOM = 5;

  private final Workspace workspace;
  private final JobSpace jobs;
  private final @Nullable URI publicUrl;
  private final TapService service;

  VoServices(Workspace workspace, Access access, JobSpace jobs) {
    this.workspace = workspace;
    this.jobs = jobs;
    publicUrl = access.publicUrl().orElse(null);
    Settings settings = workspace.settings();
    var upload =
        new TableLimits(
            (long) settings.integer("tap.upload-mb") << 20,
            settings.integer("tap.upload-rows"),
            TableLimits.DEFAULT.maxColumns());
    var limits =
        new TapLimits(
            settings.integer("tap.max-rows"),
            (long) settings.integer("server.max-request-mb") << 20,
            upload,
            jobs.limits());
    service =
        new TapService(
            workspace.published()::current,
            limits,
            Examples.ALL,
            column -> Column.ID.description().equals(column.getDescription()));
  }

  @Bean
  ServletRegistrationBean<HttpServlet> tap() throws IOException {
    return mount(new TapServlet(service, jobs.folder("tap"), publicUrl), "/tap/*");
  }

  @Bean
  ServletRegistrationBean<HttpServlet> coneSearch() {
    return mount(new ConeSearchServlet(service, Catalogue.CANDIDATES.name(), publicUrl), "/scs/*");
  }

  @Bean
  ServletRegistrationBean<HttpServlet> dataLink() {
    return mount(new DataLinkServlet(this::links, publicUrl), "/datalink/*");
  }

  @Bean
  ServletRegistrationBean<HttpServlet> voResource() throws IOException {
    Settings settings = workspace.settings();
    String simulated = workspace.data().simulated() ? "SIMULATED stars. " : "";
    var record =
        new ServiceRecord(
            settings.text("registry.identifier"),
            simulated + "Hot subdwarf candidates from SDSS images",
            "Subdwarf",
            simulated
                + "Hot subdwarf candidates, selected with Gaia DR3 and classified from SDSS ugriz images by a Bayesian neural network, with probabilities, uncertainties and image stamps.",
            settings.text("registry.publisher"),
            settings.text("registry.email"),
            List.of("subdwarf-stars", "stellar-classification"),
            "2025A&A...693A.245W",
            "Optical",
            Files.readAttributes(workspace.data().root(), BasicFileAttributes.class)
                .creationTime()
                .toInstant());
    return mount(new VoResourceServlet(record, service, publicUrl), "/tap/voresource");
  }

  private ServletRegistrationBean<HttpServlet> mount(HttpServlet servlet, String mapping) {
    var registration = new ServletRegistrationBean<>(servlet, mapping);
    registration.setMultipartConfig(DaliServlet.multipart(service.limits().requestBytes()));
    // Only a servlet that was started is told of the shutdown.
    registration.setLoadOnStartup(1);
    return registration;
  }

  private List<Link> links(String id) throws IOException {
    for (StarRow row : workspace.finder().byId(id, User.ANONYMOUS)) {
      Optional<Path> stamp = workspace.store().stamp(row, User.ANONYMOUS);
      if (stamp.isPresent()) {
        return links(id, stamp.get(), row.is(Column.SIMULATED) ? "Simulated stamp" : "SDSS stamp");
      }
    }
    return List.of();
  }

  private static List<Link> links(String id, Path stamp, String what) {
    return List.of(
        new Link(
            "stamp",
            "#this",
            what + " in u, g, r, i and z, in nanomaggies, with each band's WCS",
            "image/fits",
            id + ".fits",
            () -> Files.readAllBytes(stamp)),
        new Link(
            "preview",
            "#preview",
            what + " in colour, from i, r and g",
            "image/png",
            id + ".png",
            () -> StampImage.read(stamp).northUp().colourPng(Stretch.ASINH, PREVIEW_ZOOM)));
  }
}
