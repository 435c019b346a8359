package org.subdwarf.portal.classify;

import java.io.IOException;
import org.springframework.boot.web.servlet.ServletRegistrationBean;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.portal.samp.ListClassifier;
import org.subdwarf.portal.security.Access;
import org.subdwarf.portal.vo.JobSpace;
import org.subdwarf.vo.dali.DaliServlet;
import org.subdwarf.vo.uws.JobLimits;
import org.subdwarf.vo.uws.Jobs;
import org.subdwarf.vo.uws.UwsServlet;

/** Puts the UWS job list at /classify. */
@Configuration(proxyBeanMethods = false)
class ClassifyService {
  private static final int WAITING_PER_WORKER = 4;

  @Bean
  Jobs classifyJobs(JobSpace space, ListClassifier classifier, Access access) throws IOException {
    JobLimits usual = space.limits();
    // Frames take hours to download, so a job may run for as long as it is kept. Its worker only
    // waits: Runs decides how many go on at once.
    JobLimits limits =
        new JobLimits(
            WAITING_PER_WORKER * usual.workers(),
            usual.jobsPerClient(),
            usual.storedBytes(),
            usual.retention(),
            usual.retention());
    return new Jobs(space.folder("classify"), limits, new ClassifyWork(classifier, access));
  }

  @Bean
  ServletRegistrationBean<UwsServlet> classifyServlet(
      Jobs classifyJobs, Workspace workspace, Access access) {
    var servlet =
        new ServletRegistrationBean<>(
            new UwsServlet(classifyJobs, access.publicUrl().orElse(null)), "/classify/*");
    servlet.setMultipartConfig(
        DaliServlet.multipart((long) workspace.settings().integer("server.max-request-mb") << 20));
    return servlet;
  }
}
