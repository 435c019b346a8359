package org.subdwarf.vo.uws;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.Xml;

/** The XML of UWS 1.1. */
final class JobDocuments {
  private JobDocuments() {}

  static Xml list(List<Job> jobs, String listUrl) {
    Xml xml = root("uws:jobs", "1.1");
    for (Job job : jobs) {
      xml.open("uws:jobref", "id", job.id(), "xlink:href", listUrl + "/" + job.id())
          .leaf("uws:phase", job.phase())
          .leaf("uws:runId", runId(job))
          .leaf("uws:ownerId", job.owner())
          .leaf("uws:creationTime", job.created())
          .close();
    }
    return xml;
  }

  static Xml job(Job job, String url, @Nullable String progress) {
    Xml xml = root("uws:job", "1.1").leaf("uws:jobId", job.id()).leaf("uws:runId", runId(job));
    nillable(xml, "uws:ownerId", job.owner());
    xml.leaf("uws:phase", job.phase());
    nillable(xml, "uws:quote", null);
    xml.leaf("uws:creationTime", job.created());
    nillable(xml, "uws:startTime", job.state().start());
    nillable(xml, "uws:endTime", job.state().end());
    xml.leaf("uws:executionDuration", job.order().seconds())
        .leaf("uws:destruction", job.order().destruction());
    parameters(xml.open("uws:parameters"), job).close();
    results(xml.open("uws:results"), job, url).close();
    failure(job)
        .ifPresent(message ->
            xml.open("uws:errorSummary", "type", "fatal", "hasDetail", true)
                .leaf("uws:message", message)
                .close());
    return progress == null ? xml : xml.open("uws:jobInfo").leaf("progress", progress);
  }

  static Xml parameters(Job job) {
    return parameters(root("uws:parameters", null), job);
  }

  static Xml results(Job job, String url) {
    return results(root("uws:results", null), job, url);
  }

  static Optional<String> failure(Job job) {
    return Optional.of(job.state().outcome())
        .filter(text -> job.phase() != Phase.COMPLETED && !text.isEmpty());
  }

  private static Xml parameters(Xml xml, Job job) {
    job.order()
        .parameters()
        .forEach((name, values) ->
            values.forEach(
                value -> xml.leaf("uws:parameter", value, "id", name.toLowerCase(Locale.ROOT))));
    return xml;
  }

  private static Xml results(Xml xml, Job job, String url) {
    return job.phase() != Phase.COMPLETED
        ? xml
        : xml.empty(
            "uws:result",
            "id",
            "result",
            "xlink:href",
            url + "/results/result",
            "size",
            job.state().resultBytes(),
            "mime-type",
            job.state().outcome());
  }

  private static @Nullable String runId(Job job) {
    return job.order().parameters().getOrDefault("RUNID", List.of()).stream()
        .findFirst()
        .orElse(null);
  }

  private static void nillable(Xml xml, String name, @Nullable Object value) {
    if (value == null) {
      xml.empty(name, "xsi:nil", true);
    } else {
      xml.leaf(name, value);
    }
  }

  private static Xml root(String name, @Nullable String version) {
    return new Xml()
        .open(
            name,
            "xmlns:uws",
            "http://www.ivoa.net/xml/UWS/v1.0",
            "xmlns:xlink",
            "http://www.w3.org/1999/xlink",
            "xmlns:xsi",
            Xml.SCHEMA_INSTANCE,
            "version",
            version);
  }
}
