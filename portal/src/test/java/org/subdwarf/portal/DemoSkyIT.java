package org.subdwarf.portal;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.subdwarf.catalogs.demo.DemoSky;
import org.subdwarf.catalogs.demo.DemoStar;
import org.subdwarf.catalogs.demo.StarKind;
import org.subdwarf.catalogs.tables.TableReader;
import uk.ac.starlink.table.ColumnInfo;
import uk.ac.starlink.table.StarTable;
import uk.ac.starlink.table.Tables;

class DemoSkyIT {
  @Test
  void theShippedModelRecoversMostSubdwarfsAndNoWhiteDwarfOrCoolStar(@TempDir Path folder)
      throws IOException {
    Path sky = folder.resolve("sky");
    List<DemoStar> stars = DemoSky.generate(sky, 3, 400);
    Path out = folder.resolve("out.vot");
    Subdwarf.run("classify", sky.resolve(DemoSky.TRUTH), "--frames", sky, "-o", out).output();

    StarTable results = TableReader.read(out);
    int candidate =
        Stream.of(Tables.getColumnInfos(results))
            .map(ColumnInfo::getName)
            .toList()
            .indexOf("candidate");
    List<StarKind> found = new ArrayList<>();
    for (int row = 0; row < stars.size(); row++) {
      if (Boolean.TRUE.equals(results.getCell(row, candidate))) {
        found.add(stars.get(row).kind());
      }
    }
    long subdwarfs = stars.stream().filter(star -> star.kind().isSubdwarf()).count();
    assertThat(found.stream().filter(StarKind::isSubdwarf).count())
        .isGreaterThan(subdwarfs * 2 / 3);
    assertThat(found)
        .doesNotContain(StarKind.WHITE_DWARF, StarKind.A, StarKind.F, StarKind.COOL_DWARF);
  }
}
