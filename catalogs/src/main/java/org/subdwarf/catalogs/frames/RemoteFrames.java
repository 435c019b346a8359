package org.subdwarf.catalogs.frames;

import java.io.IOException;
import java.io.InterruptedIOException;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.LongAdder;
import org.subdwarf.catalogs.services.Connections;
import org.subdwarf.catalogs.star.Failure;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.vo.http.Download;
import org.subdwarf.vo.http.ServiceException;
import org.subdwarf.vo.http.WebClient;
import org.subdwarf.vo.sky.SkyPosition;

/** Frames on a web server. */
public final class RemoteFrames implements FrameStore {
  /** So many fields in a row that fail after every retry mean that the service is down. */
  private static final int FIELDS_BEFORE_GIVING_UP = 20;

  private final String urlTemplate;
  private final WebClient client;
  private final LongAdder bytesFetched;
  private final Set<Field> failedInARow = ConcurrentHashMap.newKeySet();

  RemoteFrames(String urlTemplate, WebClient client, LongAdder bytesFetched) {
    this.bytesFetched = bytesFetched;
    this.urlTemplate = urlTemplate;
    this.client = client;
  }

  /** Fills in {run}, {camcol} and {name}; throws InputException if the result is no address. */
  public static URI address(String urlTemplate, Field field, Band band) {
    try {
      return URI.create(
          urlTemplate
              .replace("{run}", Integer.toString(field.run()))
              .replace("{camcol}", Integer.toString(field.camcol()))
              .replace("{name}", field.frameName(band)));
    } catch (IllegalArgumentException e) {
      throw new InputException(
          "frames.url must be an address in which only {run}, {camcol} and {name} are to be filled in, not "
              + urlTemplate,
          e);
    }
  }

  @Override
  public <T> T read(Field field, Band band, FramePixels.Use<T> use) throws IOException {
    URI uri = address(urlTemplate, field, band);
    try {
      T result = FramePixels.use(range -> counted(client.get(uri, range)), use);
      failedInARow.clear();
      return result;
    } catch (InterruptedIOException e) {
      throw e;
    } catch (ServiceException e) {
      if (e.kind() == ServiceException.Kind.TRANSIENT) {
        failedInARow.add(field);
      }
      if (e.kind() == ServiceException.Kind.UNREACHABLE
          || failedInARow.size() >= FIELDS_BEFORE_GIVING_UP) {
        failedInARow.clear();
        throw Connections.withAdvice(e);
      }
      throw new FrameException(field, band, e);
    } catch (IOException e) {
      throw new FrameException(field, band, e);
    }
  }

  private Download counted(Download download) {
    bytesFetched.add(download.bytes().length);
    return download;
  }

  @Override
  public Location locate(SkyPosition position) {
    return new Location.Nowhere(new Failure(Status.OUTSIDE_SDSS, "no SDSS field is known for it"));
  }
}
