package org.subdwarf.catalogs.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.sample.Example;
import org.subdwarf.model.sample.Examples;
import org.subdwarf.model.sample.Sample;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.testing.Outside;
import uk.ac.starlink.table.StarTable;

class SamplesTest {
  private final Path folder;

  SamplesTest(@TempDir Path folder) {
    this.folder = folder;
  }

  @Test
  void aCubeIsSplitSixTwoTwoWithinEachLabelByTheSplitSeedAlone() throws IOException {
    Path cube = cube("ra,dec,LABEL", i -> i + ",0," + (i < 10 ? "hot_subdwarf" : " WD"), 50);
    Sample sample = Samples.ofCube(cube, 1, 1);

    assertThat(Stream.of(sample.train(), sample.validation(), sample.test()))
        .map(split -> rows(split).stream().filter(row -> row < 10).count() + "/" + split.size())
        .containsExactly("6/30", "2/10", "2/10");
    assertThat(rows(sample.test()))
        .doesNotContainAnyElementsOf(rows(sample.train()))
        .isEqualTo(rows(Samples.ofCube(cube, 1, 2).test()))
        .isNotEqualTo(rows(Samples.ofCube(cube, 2, 1).test()));
    Example last = sample.test().get(9, 0);
    assertThat(last.raDeg()).isEqualTo(rows(sample.test()).getLast().doubleValue());
    assertThat(last.label()).isEqualTo(StarClass.WHITE_DWARF);
  }

  @Test
  void starsAreFoundAsClassifyFindsThemButSimulatedOnesHaveNoPlace() throws IOException {
    Path table = table("RAJ2000,DEJ2000,Plx,label", i -> "10:00:00,+02:30:00,1.5,wd", 5);
    Example real = Samples.ofCube(cube(table, false), 1, 1).test().get(0, 0);
    assertThat(List.of(real.raDeg(), real.decDeg(), real.astrometry().parallaxMas()))
        .containsExactly(150.0, 2.5, 1.5);

    Sample simulated = Samples.ofCube(cube(table, true), 1, 1);
    assertThat(simulated.train().get(0, 0).raDeg()).isNaN();
    assertThat(simulated.description()).contains("simulated");

    Path cut = cube("ra,dec,stamp_ra,stamp_dec,label", i -> "1,2,1.25,2,wd", 5);
    assertThat(Samples.ofCube(cut, 1, 1).test().get(0, 0).raDeg()).isEqualTo(1.25);
  }

  @Test
  void threeStarsOfALabelReachEverySplit() throws IOException {
    Sample sample =
        Samples.ofCube(cube("n,label", i -> i + (i < 3 ? ",a" : ",hot_subdwarf"), 6), 1, 1);
    assertThat(List.of(sample.train(), sample.validation(), sample.test()))
        .allMatch(split -> split.size() == 2 && split.get(0, 0).label() != split.get(1, 0).label());
  }

  @Test
  void aSplitColumnIsObeyed() throws IOException {
    List<String> splits = List.of("test", "train", "validation", "test");
    Path cube = cube("label,split", i -> "other," + splits.get(i), 4);

    assertThat(rows(Samples.ofCube(cube, 1, 1).test())).containsExactly(0, 3);
  }

  @Test
  void extraTrainingStarsOfALabelWeighLess() throws IOException {
    Path labels = Outside.shared("labels/stars.csv");
    Map<String, Double> weights = new HashMap<>();
    new LabelTable(labels, TableReader.read(labels), 1, false)
        .stars(Split.TRAIN)
        .forEach(star -> weights.put(star.subtype(), star.weight()));

    assertThat(Arrays.asList(weights.remove("wd"), weights.remove("qso")))
        .allSatisfy(weight -> assertThat(weight).isBetween(0.23, 0.27));
    assertThat(weights.values()).containsOnly(1.0);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "kind,u,g,r,i,z | wd,18,18,18,18,18 | no column \"label\"",
        "label,u,g,r,i,z | sdb,18,18,18,18,18 | \"sdb\" in column label; expected one of hot_sub",
        "label,u,g,r,i | wd,18,18,18,18 | no column \"z\"",
        "label,u,g,r,i,z | wd,-9999,18,18,18,18 | column u; expected an SDSS magnitude",
        "label,split | wd,dev | expected train, validation or test"
      })
  void namesWhatIsWrongWithATable(String header, String row, String message) throws IOException {
    Path table = table(header, i -> row, 5);

    assertThatThrownBy(() -> Samples.rendered(table, folder, 1, 1))
        .isInstanceOf(InputException.class)
        .hasMessageContaining(message);
  }

  private Path table(String header, IntFunction<String> row, int count) throws IOException {
    Stream<String> lines =
        Stream.concat(Stream.of(header), IntStream.range(0, count).mapToObj(row));
    return Files.write(folder.resolve("labels.csv"), lines.toList());
  }

  private Path cube(String header, IntFunction<String> row, int count) throws IOException {
    return cube(table(header, row, count), false);
  }

  /** Each stamp's first pixel is its row number. */
  private Path cube(Path labels, boolean simulated) throws IOException {
    StarTable table = TableReader.read(labels);
    int count = (int) table.getRowCount();
    List<Stamp> stamps = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      stamps.add(new Stamp(Arrays.copyOf(new float[] {i}, Stamp.LENGTH)));
    }

    Path cube = folder.resolve("cube.fits");
    AtomicFiles.write(cube, out -> Cube.write(count, stamps.iterator(), table, simulated, out));
    return cube;
  }

  private static List<Integer> rows(Examples split) {
    return IntStream.range(0, split.size())
        .mapToObj(i -> (int) split.get(i, 0).stamp().pixels()[0])
        .toList();
  }
}
