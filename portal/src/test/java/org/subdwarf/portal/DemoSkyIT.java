package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.demo.DemoStar;
import org.subdwarf.catalogs.demo.StarKind;

class DemoSkyIT {
  @Test
  void theShippedModelRecoversMostSubdwarfsNoWhiteDwarfAndHardlyAnOrdinaryStar(@TempDir Path folder)
      throws IOException {
    Path sky = folder.resolve("sky");
    List<DemoStar> stars = DemoSky.generate(sky, 3, 400);
    Path out = folder.resolve("out.csv");
    Subdwarf.run("classify", sky.resolve(DemoSky.TRUTH), "--frames", sky, "-o", out).output();

    List<Map<String, String>> rows = Csv.rows(out);
    Function<String, List<StarKind>> kindsThatAre =
        verdict ->
            IntStream.range(0, stars.size())
                .filter(row -> rows.get(row).get(verdict).equals("true"))
                .mapToObj(row -> stars.get(row).kind())
                .toList();
    List<StarKind> found = kindsThatAre.apply("candidate");
    long subdwarfs = stars.stream().filter(star -> star.kind().isSubdwarf()).count();
    assertThat(found.stream().filter(StarKind::isSubdwarf).count())
        .isGreaterThan(subdwarfs * 2 / 3);
    assertThat(found).doesNotContain(StarKind.WHITE_DWARF, StarKind.A, StarKind.COOL_DWARF);
    // About one F star in 800 has a reddened subdwarf's colours and luminosity; see the model card.
    assertThat(found).filteredOn(StarKind.F::equals).hasSizeLessThanOrEqualTo(1);
    assertThat(kindsThatAre.apply("high_confidence")).isNotEmpty().doesNotContain(StarKind.F);
  }
}
