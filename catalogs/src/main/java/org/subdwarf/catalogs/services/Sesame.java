package org.subdwarf.catalogs.services;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.vo.http.ErrorText;
import org.subdwarf.vo.http.Request;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;
import org.subdwarf.vo.sky.SkyPosition;

/** The CDS's name resolver, which asks SIMBAD, NED and VizieR. */
public final class Sesame implements NameResolver {
  private static final Pattern POSITION =
      Pattern.compile("<jradeg>([^<]+)</jradeg>\\s*<jdedeg>([^<]+)</jdedeg>");

  private final WebClient web;
  private final URI uri;

  Sesame(URI uri, Settings settings) {
    this.web = new WebClient("Sesame", Connections.policy(settings, 2));
    this.uri = uri;
  }

  public URI uri() {
    return uri;
  }

  @Override
  public Optional<SkyPosition> resolve(String name) throws IOException {
    try {
      return web.send(
          Request.get(URI.create(uri + "?" + Request.encode(name))),
          response -> parse(response.text(1 << 20)));
    } catch (ServiceException e) {
      // One unusable name must not fail the others.
      if (e.status() == 400 || e.status() == 414) {
        return Optional.empty();
      }
      throw e;
    }
  }

  private static Optional<SkyPosition> parse(String reply) throws IOException {
    if (!reply.contains("</Sesame>")) {
      throw new IOException(ErrorText.of(reply));
    }
    Matcher found = POSITION.matcher(reply);
    try {
      return found.find()
          ? Optional.of(
              new SkyPosition(
                  Double.parseDouble(found.group(1)), Double.parseDouble(found.group(2))))
          : Optional.empty();
    } catch (IllegalArgumentException e) {
      throw new IOException("no position in " + found.group(), e);
    }
  }
}
