package org.subdwarf.portal.candidates;

import jakarta.servlet.ServletOutputStream;
import jakarta.servlet.http.HttpServletRequest;
import jakarta.servlet.http.HttpServletResponse;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.springframework.http.ContentDisposition;
import org.springframework.http.HttpHeaders;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.ExceptionHandler;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.PathVariable;
import org.springframework.web.bind.annotation.RequestParam;
import org.springframework.web.bind.annotation.RestController;
import org.subdwarf.catalogs.Workspace;
import org.subdwarf.catalogs.browse.Export;
import org.subdwarf.catalogs.browse.Filter;
import org.subdwarf.catalogs.browse.Plane;
import org.subdwarf.catalogs.browse.StarList;
import org.subdwarf.catalogs.browse.StarLists;
import org.subdwarf.catalogs.frames.StampImage;
import org.subdwarf.catalogs.frames.Stretch;
import org.subdwarf.catalogs.results.Column;
import org.subdwarf.catalogs.results.StarRow;
import org.subdwarf.catalogs.runs.User;
import org.subdwarf.model.InputException;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.portal.security.Access;
import org.subdwarf.vo.adql.AdqlException;
import org.subdwarf.vo.table.TableFormat;

/** Plots' points, pictures and downloads. A list is named by the Candidates page's query string. */
@RestController
class DataController {
  private static final String UNCACHED = "private, no-store";

  private final Workspace workspace;
  private final StarLists lists;
  private final Access access;

  DataController(Workspace workspace, StarLists lists, Access access) {
    this.workspace = workspace;
    this.lists = lists;
    this.access = access;
  }

  @GetMapping("/data/points/{plane:hr|colour|sky}")
  void points(
      @PathVariable("plane") String plane, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    float[] points = list(request).points(named(Plane.class, plane));
    ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * points.length);
    bytes.order(ByteOrder.LITTLE_ENDIAN).asFloatBuffer().put(points);
    body(response, "application/octet-stream", UNCACHED).write(bytes.array());
  }

  @GetMapping("/data/{name:stars\\.[a-z]+|stamps\\.fits|labelled\\.fits}")
  void download(
      @PathVariable("name") String name, HttpServletRequest request, HttpServletResponse response)
      throws IOException {
    var export = new Export(list(request), workspace.data().simulated());
    switch (name) {
      case "stars.tex" -> export.latex(file(response, name, "application/x-tex"));
      case "stamps.fits" -> export.cube(file(response, name, TableFormat.FITS.mediaType()));
      case "labelled.fits" ->
          export.labelledCube(file(response, name, TableFormat.FITS.mediaType()));
      default -> {
        TableFormat format =
            TableFormat.ofFileName(name)
                .orElseThrow(() -> new InputException(name + " is not a table format's name."));
        export.table(format, file(response, name, format.mediaType()));
      }
    }
  }

  /** A row without a stamp has an empty picture, which a grid shows as a blank. */
  @GetMapping("/data/stamp/{run}/{row:\\d{1,9}}/{band:[ugriz]|colour}.png")
  void picture(
      @PathVariable("run") String run,
      @PathVariable("row") int row,
      @PathVariable("band") String band,
      @RequestParam(name = "stretch", defaultValue = "asinh") String stretchName,
      @RequestParam(name = "north", defaultValue = "true") boolean northUp,
      @RequestParam(name = "zoom", defaultValue = "1") int zoom,
      HttpServletResponse response)
      throws IOException {
    Optional<Path> file = stamp(run, row);
    if (file.isEmpty()) {
      response.setStatus(HttpStatus.NO_CONTENT.value());
      return;
    }
    StampImage stored = StampImage.read(file.get());
    StampImage image = northUp ? stored.northUp() : stored;
    Stretch stretch = named(Stretch.class, stretchName);
    byte[] png =
        band.equals("colour")
            ? image.colourPng(stretch, zoom)
            : image.bandPng(named(Band.class, band), stretch, zoom);
    body(response, "image/png", "private, max-age=3600").write(png);
  }

  @GetMapping("/data/stamp/{run}/{row:\\d{1,9}}/{name:[\\w.+-]+\\.fits}")
  void fits(
      @PathVariable("run") String run,
      @PathVariable("row") int row,
      @PathVariable("name") String name,
      HttpServletResponse response)
      throws IOException {
    Path file = stamp(run, row).orElseThrow(() -> new InputException("That row has no stamp."));
    Files.copy(file, file(response, name, TableFormat.FITS.mediaType()));
  }

  @ExceptionHandler({InputException.class, AdqlException.class})
  ResponseEntity<String> refuse(RuntimeException failure, HttpServletResponse response) {
    response.setHeader(HttpHeaders.CONTENT_DISPOSITION, "inline");
    return ResponseEntity.badRequest()
        .contentType(new MediaType(MediaType.TEXT_PLAIN, StandardCharsets.UTF_8))
        .body(failure.getMessage());
  }

  private StarList list(HttpServletRequest request) throws IOException {
    return lists.of(Filter.parse(Objects.toString(request.getQueryString(), "")), access.user());
  }

  private Optional<Path> stamp(String run, int inputRow) throws IOException {
    User user = access.user();
    Object[] cells = new Object[Column.values().length];
    cells[Column.RUN_ID.ordinal()] = workspace.store().get(run, user).id();
    cells[Column.INPUT_ROW.ordinal()] = inputRow;
    return workspace.store().stamp(new StarRow(cells), user);
  }

  private ServletOutputStream file(HttpServletResponse response, String name, String mediaType)
      throws IOException {
    String prefix = workspace.data().simulated() ? "simulated-" : "subdwarf-";
    response.setHeader(
        HttpHeaders.CONTENT_DISPOSITION,
        ContentDisposition.attachment().filename(prefix + name).build().toString());
    return body(response, mediaType, UNCACHED);
  }

  private static ServletOutputStream body(
      HttpServletResponse response, String mediaType, String caching) throws IOException {
    response.setContentType(mediaType);
    response.setHeader(HttpHeaders.CACHE_CONTROL, caching);
    return response.getOutputStream();
  }

  private static <E extends Enum<E>> E named(Class<E> type, String name) {
    List<E> all = List.of(type.getEnumConstants());
    return all.stream()
        .filter(value -> value.name().equalsIgnoreCase(name))
        .findFirst()
        .orElseThrow(() -> new InputException("'" + name + "' is not one of " + all + "."));
  }
}
