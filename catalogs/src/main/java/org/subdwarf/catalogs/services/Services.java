package org.subdwarf.catalogs.services;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.function.Function;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.model.InputException;

/**
 * The clients of the configured services, each with its mirrors. Nothing is contacted until used.
 */
public record Services(
    Settings settings,
    Fallbacks<Tap> gaia,
    Fallbacks<Tap> vizier,
    Fallbacks<Tap> simbad,
    Fallbacks<SkyServer> skyServer,
    Fallbacks<Sesame> sesame) {

  public static Services of(Settings settings) {
    return new Services(
        settings,
        clients(settings, "gaia.urls", uri -> new Tap("Gaia", uri, settings)),
        clients(settings, "vizier.urls", uri -> new Tap("VizieR", uri, settings)),
        clients(settings, "simbad.urls", uri -> new Tap("SIMBAD", uri, settings)),
        clients(settings, "skyserver.urls", uri -> new SkyServer(uri, settings)),
        clients(settings, "sesame.urls", uri -> new Sesame(uri, settings)));
  }

  /** Sesame, or without one the names that the SIMBAD service lists. */
  public NameResolver names() {
    return sesame.all().isEmpty()
        ? new ListedNames(simbad, settings)
        : name -> sesame.first(mirror -> mirror.resolve(name));
  }

  private static <S> Fallbacks<S> clients(Settings settings, String key, Function<URI, S> client) {
    return new Fallbacks<>(
        key, settings.list(key).stream().map(url -> address(key, url)).map(client).toList());
  }

  private static URI address(String key, String url) {
    String problem = "The setting " + key + " must hold http or https addresses, not '" + url + "'";
    try {
      URI uri = new URI(url);
      if (uri.getHost() == null || !url.matches("https?://.*")) {
        throw new InputException(problem);
      }
      return uri;
    } catch (URISyntaxException e) {
      throw new InputException(problem, e);
    }
  }
}
