package org.subdwarf.portal.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.subdwarf.catalogs.archive.Archive;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.Frame;
import org.subdwarf.catalogs.frames.FrameFolder;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.frames.Wcs;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.settings.Settings;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.vo.sky.SkyPosition;

/**
 * One star a field over 100 fields: {@code classify} as a whole process against a peer that only
 * cuts, and the share of the frames' bytes that comes over HTTP. The real fields at hand are
 * repeated under other numbers, each time with another of their stars.
 */
final class FramesBenchmark implements Benchmark {
  private static final int FIELDS = 100;

  @Override
  public List<Figure> run(Bench bench) throws IOException, InterruptedException {
    ArchiveFolder archive = new ArchiveFolder(bench.scratch().resolve("archive"));
    List<StampRequest> stars =
        layOut(FrameFolder.open(bench.peers().resolveSibling("sky/frames")), archive);
    Path table = bench.scratch().resolve("stars.csv");
    Files.write(
        table,
        Stream.concat(
                Stream.of("ra,dec,run,camcol,field"), stars.stream().map(FramesBenchmark::row))
            .toList());
    Path peerCube = bench.scratch().resolve("peer.fits");
    ProcessBuilder classify =
        bench.subdwarf(
            "classify",
            table,
            "--frames",
            archive.frames(),
            "-o",
            bench.scratch().resolve("out.csv"));
    ProcessBuilder peer =
        new ProcessBuilder(
            bench.python(),
            bench.peers().resolve("frames_peer.py").toString(),
            table.toString(),
            archive.frames().toString(),
            peerCube.toString(),
            Integer.toString(Runtime.getRuntime().availableProcessors()));
    double[] seconds = Bench.medianSeconds(1, () -> bench.run(classify), () -> bench.run(peer));
    List<Figure> figures = new ArrayList<>();
    figures.add(
        new Figure(
            "Classify 100 stars in 100 fields (the peer only cuts)",
            "s",
            seconds[0],
            seconds[1],
            "3 times as fast"));
    figures.addAll(overHttp(archive, stars, peerCube, bench.scratch().resolve("cache")));
    return figures;
  }

  private static List<Figure> overHttp(
      ArchiveFolder folder, List<StampRequest> stars, Path peerCube, Path cache)
      throws IOException, InterruptedException {
    long frameBytes = 0;
    for (StampRequest star : stars) {
      for (Band band : Band.values()) {
        frameBytes += Files.size(folder.frame(Objects.requireNonNull(star.field()), band));
      }
    }
    folder.write(List.of(), new ArchiveFolder.Marker(false, "Real frames, repeated"));
    try (Archive archive = Archive.local(folder.root(), Settings.defaults());
        StampCutter cutter =
            StampCutter.ofArchive(archive.frameUrlTemplate(), cache, Settings.defaults());
        Cube expected = Cube.open(peerCube)) {
      List<Cut> cuts = cutter.cut(stars);
      for (int i = 0; i < cuts.size(); i++) {
        if (!(cuts.get(i) instanceof Cut.Done done
            && Arrays.equals(done.stamp().pixels(), expected.stamp(i).pixels()))) {
          throw new IOException("The stamp of " + stars.get(i) + " differs from the peer's");
        }
      }
      long fetched = cutter.bytesFetched();
      List<StampRequest> again =
          Collections.nCopies(10, stars).stream().flatMap(List::stream).toList();
      double cachedSeconds = Bench.medianSeconds(1, () -> cutter.cut(again))[0];
      return List.of(
          new Figure(
              "Bytes fetched for their stamps",
              "MB",
              fetched / 1e6,
              frameBytes / 1e6,
              "at most half"),
          new Figure(
              "Bytes fetched by a second run",
              "MB",
              (cutter.bytesFetched() - fetched) / 1e6,
              Double.NaN,
              "none"),
          new Figure("Read 1,000 cached stamps", "s", cachedSeconds, Double.NaN, ""));
    }
  }

  private static List<StampRequest> layOut(FrameFolder real, ArchiveFolder archive)
      throws IOException {
    List<Field> originals = real.fields();
    List<List<SkyPosition>> starsOf = new ArrayList<>();
    for (Field original : originals) {
      starsOf.add(peaks(Frame.read(real.file(original, Band.R))));
    }
    SplittableRandom random = new SplittableRandom(1);
    List<StampRequest> stars = new ArrayList<>();
    for (int i = 0; i < FIELDS; i++) {
      Field original = originals.get(i % originals.size());
      Field copy = new Field(original.run(), original.camcol(), 1000 + i);
      for (Band band : Band.values()) {
        Path link = archive.frame(copy, band);
        Files.createDirectories(link.getParent());
        Files.copy(real.file(original, band), link);
      }
      List<SkyPosition> choice = starsOf.get(i % originals.size());
      stars.add(new StampRequest(choice.get(random.nextInt(choice.size())), copy, null));
    }
    return stars;
  }

  /** The peaks of sources from about r = 15 to 20. */
  private static List<SkyPosition> peaks(Frame frame) {
    List<SkyPosition> peaks = new ArrayList<>();
    for (int y = 1; y < frame.height() - 1; y++) {
      for (int x = 1; x < frame.width() - 1; x++) {
        boolean isPeak = frame.at(y, x) > 0.7 && frame.at(y, x) < 70;
        for (int i = 0; isPeak && i < 9; i++) {
          isPeak = frame.at(y - 1 + i / 3, x - 1 + i % 3) <= frame.at(y, x);
        }
        if (isPeak) {
          peaks.add(frame.wcs().toSky(new Wcs.Pixel(x + 0.01, y + 0.01)));
        }
      }
    }
    return peaks;
  }

  private static String row(StampRequest star) {
    Field field = Objects.requireNonNull(star.field());
    return star.centre().raDeg()
        + ","
        + star.centre().decDeg()
        + ","
        + field.toString().replace('-', ',');
  }
}
