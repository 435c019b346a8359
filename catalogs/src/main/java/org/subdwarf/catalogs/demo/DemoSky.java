package org.subdwarf.catalogs.demo;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.frames.Workers;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.InputException;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.vo.sky.SkyPosition;

/** Generates a local archive of simulated stars. The same seed and size give the same sky. */
public final class DemoSky {
  public static final int DEFAULT_STARS = 2000;

  /** A table in the archive of what each star truly is. It serves as an input table too. */
  public static final String TRUTH = "truth.csv";

  private static final int FEWEST_STARS = 20;
  private static final int MOST_STARS = 1_000_000;

  /** Keys the stamp cache: raise it whenever a seed comes to give other pixels. */
  private static final int VERSION = 1;

  private DemoSky() {}

  public static List<DemoStar> generate(Path folder, long seed) throws IOException {
    return generate(folder, seed, DEFAULT_STARS);
  }

  /** Fills a folder that is absent or empty. It appears whole or not at all. */
  public static List<DemoStar> generate(Path folder, long seed, int stars) throws IOException {
    if (stars < FEWEST_STARS || stars > MOST_STARS) {
      throw new InputException(
          "A simulated sky has from "
              + FEWEST_STARS
              + " to "
              + MOST_STARS
              + " stars, not "
              + stars
              + ".");
    }
    Path target = folder.toAbsolutePath().normalize();
    if (Files.exists(target)
        && !(Files.isDirectory(target) && PathUtils.isEmptyDirectory(target))) {
      throw new InputException(folder + " already exists. Name a new or empty folder for the sky.");
    }
    String prefix = "." + target.getFileName() + AtomicFiles.PARTIAL + "-";
    Path parent = Files.createDirectories(Objects.requireNonNull(target.getParent()));
    removeAbandoned(parent, prefix);
    Path partial =
        Files.createDirectory(target.resolveSibling(prefix + ProcessHandle.current().pid()));
    try {
      List<DemoStar> all = write(new ArchiveFolder(partial), seed, stars);
      Files.deleteIfExists(target);
      Files.move(partial, target, StandardCopyOption.ATOMIC_MOVE);
      return all;

    } finally {
      removeAbandoned(parent, prefix);
    }
  }

  private static List<DemoStar> write(ArchiveFolder archive, long seed, int count)
      throws IOException {
    SplittableRandom random = new SplittableRandom(seed);
    List<DemoStar> stars = new ArrayList<>();
    List<Plan> imaged = new ArrayList<>();
    for (Plan plan : Plan.of(count, random)) {
      if (plan.trouble() == Trouble.OUTSIDE_SDSS) {
        SkyPosition position = Footprint.outside(random);
        Plan.Seen seen = plan.observe(Footprint.reddening(position, random), random);
        stars.add(plan.listed(seen, position, null, random));
      } else {
        imaged.add(plan);
      }
    }
    List<DemoField> fields = new ArrayList<>();
    for (int from = 0; from < imaged.size(); from += DemoField.STARS) {
      List<Plan> plans = imaged.subList(from, Math.min(imaged.size(), from + DemoField.STARS));
      fields.add(new DemoField(fields.size(), plans, random.split()));
      stars.addAll(fields.getLast().stars());
    }
    String description =
        "A simulated sky of " + count + " stars (seed " + seed + ", generator " + VERSION + ")";
    List<Workers.Task> tasks = new ArrayList<>();
    tasks.add(() ->
        archive.write(
            stars.stream().map(DemoStar::listed).toList(),
            new ArchiveFolder.Marker(true, description)));
    fields.forEach(field -> tasks.add(() -> field.writeFrames(archive)));
    try (Workers workers = new Workers(0)) {
      workers.runAll(tasks);
    }
    Files.write(
        archive.root().resolve(TRUTH),
        Stream.concat(
                Stream.of(
                    "source_id,ra,dec,parallax,parallax_error,phot_g_mean_mag,simulated_kind,simulated_trouble"),
                stars.stream().map(DemoSky::truth))
            .toList());
    return stars;
  }

  /** The position is that of the SDSS epoch where there is one, so it finds the star on a frame. */
  private static String truth(DemoStar star) {
    SdssObject sdss = star.listed().sdss();
    SkyPosition position = sdss == null ? star.listed().position() : sdss.position();
    Astrometry gaia = star.listed().gaia().astrometry();
    return String.format(
            Locale.ROOT,
            "%d,%.7f,%.7f,%.4f,%.4f,%.4f,%s,%s",
            star.listed().gaia().sourceId(),
            position.raDeg(),
            position.decDeg(),
            gaia.parallaxMas(),
            gaia.parallaxErrorMas(),
            gaia.gMag(),
            star.kind(),
            star.trouble())
        .toLowerCase(Locale.ROOT);
  }

  /** Removes unfinished skies, but for those that another living process is making. */
  private static void removeAbandoned(Path parent, String prefix) throws IOException {
    try (DirectoryStream<Path> siblings = Files.newDirectoryStream(parent)) {
      for (Path sibling : siblings) {
        String name = sibling.getFileName().toString();
        if (name.startsWith(prefix)
            && name.substring(prefix.length()).matches("\\d{1,18}")
            && ProcessHandle.of(Long.parseLong(name.substring(prefix.length())))
                .filter(maker -> !maker.equals(ProcessHandle.current()))
                .isEmpty()) {
          PathUtils.deleteDirectory(sibling);
        }
      }
    }
  }
}
