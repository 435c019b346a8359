package org.subdwarf.catalogs.training;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.descriptive.rank.Median;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.subdwarf.catalogs.frames.Cube;
import org.subdwarf.catalogs.frames.Cut;
import org.subdwarf.catalogs.frames.Frame;
import org.subdwarf.catalogs.frames.FrameFolder;
import org.subdwarf.catalogs.frames.StampCutter;
import org.subdwarf.catalogs.frames.StampRequest;
import org.subdwarf.catalogs.frames.Wcs;
import org.subdwarf.catalogs.star.Field;
import org.subdwarf.catalogs.tables.TableReader;
import org.subdwarf.model.classify.Assessment;
import org.subdwarf.model.classify.Classifier;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.classify.Score;
import org.subdwarf.model.gaia.Astrometry;
import org.subdwarf.model.gaia.Verdict;
import org.subdwarf.model.stamp.Band;
import org.subdwarf.model.stamp.Flag;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Stamp;
import org.subdwarf.model.stamp.Status;
import org.subdwarf.testing.Outside;
import org.subdwarf.vo.sky.SkyPosition;
import uk.ac.starlink.table.StarTable;

/** The default model learnt from rendered stars. These tests hold it to real ones. */
class RealPixelsTest {
  private static final Field M2 = new Field(2583, 2, 136);

  @AutoClose
  private static final Classifier CLASSIFIER =
      Classifier.open((Path) null, Device.CPU, notice -> {});

  /** A table's row, by column name, and what became of its stamp. */
  private record Star(Map<String, String> row, Assessment assessment) {
    double number(String column) {
      return RealPixelsTest.number(row, column);
    }

    boolean is(String column, String text) {
      return row.getOrDefault(column, "").contains(text);
    }

    Inspection inspection() {
      return assessment.inspection();
    }

    boolean isScored() {
      return assessment.score() != null;
    }

    boolean isHot() {
      Score score = assessment.score();
      return score != null && score.predictedClass().hot();
    }

    Verdict fromImages() {
      return Verdict.of(assessment, Astrometry.NONE);
    }
  }

  @Test
  void theKnownSubdwarfAndWhiteDwarfAreHotAndTheQuasarsAreNot() throws IOException {
    assertThat(classify("known.csv"))
        .hasSize(5)
        .allMatch(Star::isScored)
        .allMatch(star -> star.isHot() != star.is("label", "qso"));
  }

  @Test
  void ofTheRealStampsOnlyTheWhiteDwarfsAreHot() throws IOException {
    try (Cube cube = Cube.open(Outside.shared("sky/stamps.fits"))) {
      List<Stamp> stamps = IntStream.range(0, cube.size()).mapToObj(cube::stamp).toList();
      List<Star> stars = stars(rows(cube.table().orElseThrow()), stamps);

      assertThat(stars)
          .hasSize(55)
          .allMatch(Star::isScored)
          .allMatch(star -> star.isHot() == star.is("sdss_subclass", "WD"));
      assertThat(stars).filteredOn(s -> !s.inspection().flags().isEmpty()).hasSizeLessThan(5);
    }
  }

  @Test
  void aFieldsCatalogueIsMatchedAndHoldsNoCandidate() throws IOException {
    List<Star> objects =
        classify("photoobj-94-1-12.csv").stream()
            .filter(s -> s.number("psfmag_r") > 12 && s.number("psfmag_r") < 19.5)
            .toList();
    List<Star> deblended = objects.stream().filter(s -> s.is("mode", "2")).toList();
    List<Star> good =
        deblended.stream().filter(s -> s.is("type", "6") && s.is("saturated", "0")).toList();

    assertThat(objects).noneMatch(star -> star.fromImages().candidate());
    assertThat(good).hasSizeGreaterThan(70).allMatch(Star::isScored);
    assertThat(good).filteredOn(s -> !s.inspection().flags().isEmpty()).hasSizeLessThan(5);
    for (Band band : Band.values()) {
      double[] errors =
          good.stream()
              .mapToDouble(s ->
                  s.inspection().photometry().asinhMagnitude(band)
                      - s.number("psfmag_" + band.letter()))
              .toArray();
      assertThat(new Median().evaluate(errors)).as(band.letter()).isCloseTo(0, within(0.03));
    }
    assertThat(deblended)
        .as("the fragment of a saturated star")
        .filteredOn(s -> s.is("saturated", "1") && s.number("psfmag_r") > 15)
        .singleElement()
        .matches(star -> !star.isScored());
    assertThat(deblended)
        .filteredOn(s -> s.is("type", "3"))
        .filteredOn(s -> !s.inspection().flags().contains(Flag.EXTENDED))
        .hasSizeLessThan(4);
  }

  @Test
  void aParallaxRejectsMostOfTheHotHorizontalBranchOfM2() throws IOException {
    List<Star> hot =
        classify("m2-horizontal-branch.csv").stream().filter(s -> s.is("subclass", "hot")).toList();
    List<Verdict> verdicts =
        hot.stream()
            .map(
                s -> Verdict.of(s.assessment, new Astrometry(0.087, 0.085, s.number("g") + 0.1, 1)))
            .toList();

    assertThat(hot).hasSize(11).allMatch(Star::isScored);
    assertThat(verdicts).noneMatch(Verdict::highConfidence);
    assertThat(verdicts).filteredOn(Verdict::candidate).hasSizeLessThanOrEqualTo(2);
  }

  @Test
  void noPeakOfTheFiveOrdinaryFieldsIsAConfidentCandidate() throws IOException {
    FrameFolder folder = FrameFolder.open(Outside.shared("sky/frames"));
    List<StampRequest> peaks = new ArrayList<>();
    for (Field field : folder.fields()) {
      if (!field.equals(M2)) {
        peaks(Frame.read(folder.file(field, Band.R)))
            .forEach(position -> peaks.add(new StampRequest(position, field, null)));
      }
    }
    List<Star> objects = stars(Collections.nCopies(peaks.size(), Map.of()), cut(peaks));

    assertThat(objects).hasSizeGreaterThan(600).noneMatch(s -> s.fromImages().highConfidence());
    assertThat(objects).filteredOn(s -> s.fromImages().candidate()).hasSizeLessThan(2);
    assertThat(objects).filteredOn(Star::isHot).hasSizeLessThan(8);
    assertThat(objects)
        .filteredOn(s -> s.inspection().status() == Status.SATURATED)
        .hasSizeBetween(20, 80);
  }

  private static List<SkyPosition> peaks(Frame frame) {
    List<SkyPosition> peaks = new ArrayList<>();
    for (int y = 3; y < frame.height() - 3; y++) {
      for (int x = 3; x < frame.width() - 3; x++) {
        boolean highest = frame.at(y, x) > 0.35;
        for (int i = 0; highest && i < 49; i++) {
          highest = frame.at(y - 3 + i / 7, x - 3 + i % 7) <= frame.at(y, x);
        }
        if (highest) {
          peaks.add(frame.wcs().toSky(new Wcs.Pixel(x, y)));
        }
      }
    }
    return peaks;
  }

  private static List<Star> classify(String table) throws IOException {
    List<Map<String, String>> rows = rows(TableReader.read(Outside.shared("sky/" + table)));
    List<StampRequest> requests =
        rows.stream()
            .map(row -> new SkyPosition(number(row, "ra"), number(row, "dec")))
            .map(position -> new StampRequest(position, null, null))
            .toList();
    return stars(rows, cut(requests));
  }

  private static List<Stamp> cut(List<StampRequest> requests) throws IOException {
    try (StampCutter cutter = StampCutter.ofFolder(Outside.shared("sky/frames"))) {
      return cutter.cut(requests).stream()
          .map(cut ->
              cut instanceof Cut.Done done ? done.stamp() : new Stamp(new float[Stamp.LENGTH]))
          .toList();
    }
  }

  private static List<Star> stars(List<Map<String, String>> rows, List<Stamp> stamps) {
    List<Assessment> assessments = CLASSIFIER.assess(stamps);
    return IntStream.range(0, rows.size())
        .mapToObj(i -> new Star(rows.get(i), assessments.get(i)))
        .toList();
  }

  private static List<Map<String, String>> rows(StarTable table) throws IOException {
    List<Map<String, String>> rows = new ArrayList<>();
    for (long r = 0; r < table.getRowCount(); r++) {
      Map<String, String> row = new HashMap<>();
      for (int c = 0; c < table.getColumnCount(); c++) {
        row.put(table.getColumnInfo(c).getName(), Objects.toString(table.getCell(r, c), "NaN"));
      }
      rows.add(row);
    }
    return rows;
  }

  private static double number(Map<String, String> row, String column) {
    return Double.parseDouble(row.getOrDefault(column, "NaN"));
  }
}
