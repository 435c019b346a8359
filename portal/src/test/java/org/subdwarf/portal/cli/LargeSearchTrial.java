package org.subdwarf.portal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.archive.HrCuts;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.demo.DemoStar;
import org.subdwarf.catalogs.local.ArchiveFolder;
import org.subdwarf.catalogs.local.ArchiveStar;
import org.subdwarf.catalogs.star.GaiaSource;
import org.subdwarf.catalogs.star.SdssObject;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.portal.Subdwarf;
import org.subdwarf.vo.table.ParquetFiles;

/**
 * A search of -Dstars stars in 1 GB of heap, run by .ci/trials. They are simulated stars listed
 * many times under new ids, so each is selected, scored and stored, but few frames are fetched.
 */
class LargeSearchTrial {
  private static final int STARS = Integer.getInteger("stars", 400_000);

  @Test
  void fitsInAGigabyteOfHeap(@TempDir Path folder) throws IOException {
    Path sky = folder.resolve("sky");
    List<ArchiveStar> originals =
        DemoSky.generate(sky, 9).stream()
            .map(DemoStar::listed)
            .filter(LargeSearchTrial::selected)
            .toList();
    new ArchiveFolder(sky)
        .write(
            IntStream.range(0, STARS)
                .mapToObj(n -> copy(originals.get(n % originals.size()), n, n / originals.size()))
                .toList(),
            new ArchiveFolder.Marker(true, "Repeated stars"));

    Path out = folder.resolve("out.parquet");
    ProcessBuilder search =
        Subdwarf.process(
            "search",
            "--targets",
            "hr",
            "--archive",
            sky,
            "--data",
            folder.resolve("data"),
            "-o",
            out);
    search.environment().put("JAVA_OPTS", "-Xmx1g");
    long start = System.nanoTime();
    assertThat(search.inheritIO().start().onExit().join().exitValue()).isZero();
    System.out.printf("%,d stars in %.0f s%n", STARS, (System.nanoTime() - start) / 1e9);
    assertThat(ParquetFiles.stream(out).getRowCount()).isEqualTo(STARS);
  }

  private static boolean selected(ArchiveStar star) {
    Astrometry gaia = star.gaia().astrometry();
    double colour = star.gaia().bpRp();
    return star.sdss() != null
        && star.sdss().clean()
        && star.fluxOverError() > 31
        && gaia.parallaxMas() > 5.1 * gaia.parallaxErrorMas()
        && Math.abs(colour) < 0.69
        && Math.abs(gaia.absoluteG() - 3) < 3.9
        && gaia.absoluteG() > HrCuts.PAPER.curveAbsG(colour) + 0.1;
  }

  private static ArchiveStar copy(ArchiveStar star, int number, int copy) {
    GaiaSource gaia = star.gaia();
    // The low 16 bits of an objID number the objects of its field.
    SdssObject sdss =
        new SdssObject(star.sdss().objId() + 32L * copy, star.sdss().position(), true);
    return new ArchiveStar(
        star.position(),
        new GaiaSource(
            number + 1L, gaia.astrometry(), gaia.pmRaMasYr(), gaia.pmDecMasYr(), gaia.bpRp()),
        star.fluxOverError(),
        sdss,
        List.of(),
        Map.of());
  }
}
