package org.subdwarf.vo.tap;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.vo.dali.Xml;

/** What the service can do, as TAPRegExt says it, for VOSI and for a registry. */
public final class Capabilities {
  static final String TAPREGEXT = "ivo://ivoa.net/std/TAPRegExt#";

  private Capabilities() {}

  /** Opens a root element that declares the prefixes used here and in {@link TableSet}. */
  public static Xml root(String name, Object... attributes) {
    Object[] prefixes = {
      "xmlns:xsi", Xml.SCHEMA_INSTANCE,
      "xmlns:vs", "http://www.ivoa.net/xml/VODataService/v1.1",
      "xmlns:vr", "http://www.ivoa.net/xml/VOResource/v1.0",
      "xmlns:tr", "http://www.ivoa.net/xml/TAPRegExt/v1.0"
    };
    return new Xml()
        .open(name, Stream.concat(Stream.of(attributes), Stream.of(prefixes)).toArray());
  }

  /** Adds the capability elements of the service at this URL. */
  public static Xml write(Xml xml, TapService service, String url) {
    xml.open("capability", "standardID", "ivo://ivoa.net/std/TAP", "xsi:type", "tr:TableAccess");
    endpoint(xml, url, "base", "1.1");
    language(xml);
    Stream.of(ResultFormat.values()).forEach(format -> format.declare(xml));
    // TAP makes both mandatory. The only URLs taken are those of this service's own results.
    xml.empty("uploadMethod", "ivo-id", TAPREGEXT + "upload-inline");
    xml.empty("uploadMethod", "ivo-id", TAPREGEXT + "upload-http");
    TapLimits limits = service.limits();
    limit(xml, "retentionPeriod", limits.jobs().retention().toSeconds(), null);
    limit(xml, "executionDuration", limits.jobs().time().toSeconds(), null);
    limit(xml, "outputLimit", limits.maxRows(), "row");
    limit(xml, "uploadLimit", limits.requestBytes(), "byte");
    xml.close();
    for (String part : List.of("availability", "capabilities", "tables")) {
      xml.open(
          "capability",
          "standardID",
          "ivo://ivoa.net/std/VOSI#" + part + (part.equals("tables") ? "-1.1" : ""));
      endpoint(xml, url + "/" + part, part.equals("tables") ? "base" : "full", null).close();
    }
    if (!service.examples().isEmpty()) {
      xml.open("capability", "standardID", "ivo://ivoa.net/std/DALI#examples")
          .open("interface", "xsi:type", "vr:WebBrowser")
          .leaf("accessURL", url + "/examples", "use", "full")
          .close()
          .close();
    }
    return xml;
  }

  /** Adds a capability's standard interface. */
  public static Xml endpoint(Xml xml, String url, String use, @Nullable String version) {
    return xml.open("interface", "xsi:type", "vs:ParamHTTP", "role", "std", "version", version)
        .leaf("accessURL", url, "use", use)
        .close();
  }

  private static void language(Xml xml) {
    xml.open("language").leaf("name", "ADQL");
    for (String version : List.of("2.0", "2.1")) {
      xml.leaf("version", version, "ivo-id", "ivo://ivoa.net/std/ADQL#v" + version);
    }
    xml.leaf(
        "description",
        "ADQL with boolean values, COALESCE, CASE, NULLIF, STDDEV and MEDIAN. Positions are ICRS.");
    features(
        xml, "adqlgeo", "POINT", "CIRCLE", "POLYGON", "CONTAINS", "DISTANCE", "COORD1", "COORD2");
    features(xml, "adql-string", "LOWER", "UPPER", "ILIKE");
    features(xml, "adql-sets", "UNION", "EXCEPT", "INTERSECT");
    features(xml, "adql-common-table", "WITH");
    features(xml, "adql-type", "CAST");
    // COALESCE is only in the description: validators older than ADQL 2.1 refuse its feature key.
    features(xml, "adql-offset", "OFFSET");
    xml.open("languageFeatures", "type", TAPREGEXT + "features-udf")
        .open("feature")
        .leaf(
            "form",
            "ivo_healpix_index(hpxOrder INTEGER, long DOUBLE PRECISION, lat DOUBLE PRECISION) -> BIGINT")
        .leaf(
            "description",
            "The nested HEALPix cell that holds a position, at an order from 0 to 29.")
        .close()
        .close()
        .close();
  }

  private static void features(Xml xml, String type, String... forms) {
    xml.open("languageFeatures", "type", TAPREGEXT + "features-" + type);
    Stream.of(forms).forEach(form -> xml.open("feature").leaf("form", form).close());
    xml.close();
  }

  private static void limit(Xml xml, String name, long value, @Nullable String unit) {
    xml.open(name).leaf("default", value, "unit", unit).leaf("hard", value, "unit", unit).close();
  }
}
