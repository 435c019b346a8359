package org.subdwarf.catalogs.doctor;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.compress.compressors.bzip2.BZip2CompressorInputStream;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.archive.HrSelection;
import org.subdwarf.catalogs.doctor.Finding.Trial;
import org.subdwarf.catalogs.frames.RemoteFrames;
import org.subdwarf.catalogs.match.GaiaEntry;
import org.subdwarf.catalogs.match.GaiaLookup;
import org.subdwarf.catalogs.match.SdssLookup;
import org.subdwarf.catalogs.novelty.Published;
import org.subdwarf.catalogs.novelty.PublishedCatalogues;
import org.subdwarf.catalogs.novelty.Simbad;
import org.subdwarf.catalogs.services.Connections;
import org.subdwarf.catalogs.services.Fallbacks;
import org.subdwarf.catalogs.services.Probe;
import org.subdwarf.catalogs.services.Query;
import org.subdwarf.catalogs.services.Row;
import org.subdwarf.catalogs.services.Services;
import org.subdwarf.catalogs.services.Tap;
import org.subdwarf.catalogs.services.Together;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.http.ByteRange;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;
import org.subdwarf.vo.sky.Cone;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** Tries every configured query on every service that may get it, and one frame. */
public final class Doctor {
  /** A place where SDSS has an object. */
  private static final SkyPosition PLACE = new SkyPosition(2.023446, 14.839824);

  private static final List<Probe> PROBES = List.of(new Probe(0, PLACE));
  private static final Field FIELD = new Field(94, 1, 12);
  private static final long SOURCE_ID = 2686845331794265856L;

  private static final Set<Query> SURE_OF_A_ROW =
      Set.of(Query.GAIA_BY_ID, Query.VIZIER_MATCH, Query.SKYSERVER_MATCH);

  private record Way(String name, WebClient.Attempt<String> work) {}

  private record Part(String name, List<Way> ways, String remedy) {}

  private final Archive archive;
  private final Settings settings;
  private final Services services;

  public Doctor(Archive archive) throws IOException {
    this.archive = archive;
    settings = archive.services().settings().with(Map.of("http.attempts", "1"));
    services = Services.of(settings);
  }

  public List<Finding> examine() throws IOException {
    List<Part> parts = new ArrayList<>(gaiaParts());
    parts.add(sdssMatch());
    parts.add(spectra());
    parts.add(names());
    parts.add(
        new Part(
            "SIMBAD",
            ways(
                services.simbad(),
                Query.SIMBAD_TYPES,
                Simbad.query(settings),
                true,
                row -> row.position("ra", "dec")),
            "Without it no star is called new. See simbad.urls and simbad.types."));
    parts.add(
        jobs("VizieR", services.vizier(), Query.VIZIER_MATCH, SdssLookup.vizierQuery(settings)));
    parts.add(jobs("SIMBAD", services.simbad(), Query.SIMBAD_TYPES, Simbad.query(settings)));
    PublishedCatalogues published = new PublishedCatalogues(services);
    for (Published catalogue : Published.values()) {
      if (catalogue != Published.VICKERS_2021 || !settings.text(catalogue.setting()).isEmpty()) {
        parts.add(
            new Part(
                catalogue.title(),
                List.of(
                    new Way(
                        catalogue.setting(), () -> rows(published.firstRow(catalogue).entries()))),
                "Set "
                    + catalogue.setting()
                    + " to a VizieR query, or to a file, that gives positions."));
      }
    }
    List<Finding> findings = new ArrayList<>(Together.map(parts, Doctor::examine));
    findings.addAll(frames());
    return findings;
  }

  private static Finding examine(Part part) throws IOException {
    return new Finding(
        part.name(),
        Together.map(part.ways(), way -> Trial.of(way.name(), way.work())),
        part.remedy());
  }

  private List<Part> gaiaParts() {
    HrSelection selection = new HrSelection(services, HrCuts.PAPER, new Cone(PLACE, 1));
    List<Way> selections = new ArrayList<>();
    for (Query query : HrSelection.QUERIES) {
      selections.addAll(
          ways(
              services.gaia(),
              query,
              selection.adql(query, ""),
              false,
              row -> selection.target(query, row)));
    }
    String byId = Query.GAIA_BY_ID.text(settings, Map.of("ids", SOURCE_ID));
    String byPosition = GaiaLookup.nearQuery(settings, settings.number("match.radius-arcsec"));
    return List.of(
        new Part(
            "Gaia selection",
            selections,
            "See gaia.urls and gaia.select-*. A mirror may lack SDSS's tables."),
        new Part(
            "Gaia by id",
            ways(services.gaia(), Query.GAIA_BY_ID, byId, false, GaiaEntry::of),
            "See gaia.urls and gaia.by-id."),
        new Part(
            "Gaia by position",
            ways(services.gaia(), Query.GAIA_BY_POSITION, byPosition, true, GaiaEntry::of),
            "See gaia.urls and gaia.by-position. ESA refuses uploads while its shared quota is full."),
        jobs("Gaia", services.gaia(), Query.GAIA_BY_POSITION, byPosition));
  }

  /** A job with an upload, as a long list needs. */
  private Part jobs(String service, Fallbacks<Tap> taps, Query query, String adql) {
    List<Way> ways =
        taps.all().stream()
            .map(tap ->
                new Way(
                    host(tap),
                    () -> rows(query, tap.client().async(adql, Probe.table(PROBES)), row -> row)))
            .toList();
    return new Part(
        service + " jobs",
        ways,
        "See %s.urls. Lists of up to tap.sync-stars stars need no job."
            .formatted(service.toLowerCase(Locale.ROOT)));
  }

  private Part sdssMatch() {
    List<Way> ways =
        new ArrayList<>(
            ways(
                services.vizier(),
                Query.VIZIER_MATCH,
                SdssLookup.vizierQuery(settings),
                true,
                SdssLookup::object));
    ways.addAll(skyServer(Query.SKYSERVER_MATCH, SdssLookup.skyServerQuery(settings, PROBES)));
    return new Part(
        "SDSS match",
        ways,
        "See vizier.urls, vizier.sdss-match, skyserver.urls and skyserver.match.");
  }

  private Part spectra() {
    Map<String, String> subclass = Map.of("subclass", settings.text("sample.subclass-a"));
    List<Way> ways =
        new ArrayList<>(
            skyServer(Query.SKYSERVER_SPECTRA, Query.SKYSERVER_SPECTRA.text(settings, subclass)));
    ways.addAll(
        ways(
            services.vizier(),
            Query.VIZIER_SPECTRA,
            Query.VIZIER_SPECTRA.text(settings, subclass),
            false,
            SdssLookup::object));
    return new Part(
        "SDSS spectra",
        ways,
        "Only fetch-sample needs them. See skyserver.spectra and vizier.sdss-spectra.");
  }

  private Part names() {
    List<Way> ways =
        services.sesame().all().stream()
            .map(sesame ->
                new Way(
                    sesame.uri().getHost(),
                    () ->
                        sesame
                            .resolve("M 2")
                            .map(found -> "M 2 is at " + found.designation())
                            .orElseThrow(() -> refused("It does not know M 2"))))
            .toList();
    Query listed = Query.SIMBAD_NAMES;
    return new Part(
        "Names",
        ways.isEmpty()
            ? ways(
                services.simbad(),
                listed,
                listed.text(settings, Map.of()),
                false,
                row -> row.position("ra", "dec"))
            : ways,
        "See sesame.urls, or give positions or Gaia ids.");
  }

  private List<Way> ways(
      Fallbacks<Tap> taps, Query query, String adql, boolean upload, Row.Mapper<?> reader) {
    return taps.all().stream()
        .map(tap ->
            new Way(
                query.setting() + " at " + host(tap),
                () ->
                    rows(
                        query,
                        tap.client()
                            .firstRow(Query.topOne(adql), upload ? Probe.table(PROBES) : null),
                        reader)))
        .toList();
  }

  private List<Way> skyServer(Query query, String sql) {
    return services.skyServer().all().stream()
        .map(server ->
            new Way(
                query.setting() + " at " + server.uri().getHost(),
                () -> rows(query, server.run(Query.topOne(sql)), SdssLookup::object)))
        .toList();
  }

  private List<Finding> frames() throws IOException {
    Field field =
        archive.folder().isPresent() ? archive.folder().get().anyField().orElse(FIELD) : FIELD;
    URI uri = RemoteFrames.address(archive.frameUrlTemplate(), field, Band.G);
    WebClient web = new WebClient("The SDSS frame server", Connections.policy(settings, 1));
    String name = field.frameName(Band.G);
    Trial whole = Trial.of(name, () -> describeFrame(web.get(uri, ByteRange.ALL).bytes()));
    Finding frame = new Finding("Frames", List.of(whole), "See frames.url, or use --frames DIR.");
    if (!whole.passed()) {
      return List.of(frame);
    }
    Trial range =
        Trial.of(
            "a range request",
            () -> {
              if (web.get(uri, ByteRange.last(1000)).whole()) {
                throw refused("The server sent the whole file");
              }
              return "honoured";
            });
    return List.of(
        new Finding(
            "Frames",
            List.of(whole, range),
            "Without ranges a search fetches over twice the bytes. See frames.url."));
  }

  private static String describeFrame(byte[] packed) throws ServiceException {
    try (InputStream in = new BZip2CompressorInputStream(new ByteArrayInputStream(packed))) {
      if (!new String(in.readNBytes(6), StandardCharsets.US_ASCII).equals("SIMPLE")) {
        throw new IOException("it holds no FITS file");
      }
      in.transferTo(OutputStream.nullOutputStream());
      return String.format(Locale.ROOT, "%,d bytes, intact", packed.length);
    } catch (IOException e) {
      throw refused("The reply is no frame: " + e.getMessage());
    }
  }

  private String rows(Query query, StarTable answer, Row.Mapper<?> reader) throws IOException {
    List<?> rows = Row.all(query, answer, reader);
    if (rows.isEmpty() && !archive.isLocal() && SURE_OF_A_ROW.contains(query)) {
      throw refused("It found nothing, though the star asked for is there");
    }
    return rows(rows);
  }

  private static String rows(List<?> rows) {
    return rows.isEmpty() ? "accepted, no row" : "one row read";
  }

  private static String host(Tap tap) {
    return tap.client().base().getAuthority();
  }

  private static ServiceException refused(String message) {
    return new ServiceException(ServiceException.Kind.REFUSED, message);
  }
}
