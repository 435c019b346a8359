package org.subdwarf.model.train;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.subdwarf.model.classify.Backbone;
import org.subdwarf.model.classify.Batches;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.classify.StarClass;
import org.subdwarf.model.network.Tensor;
import org.subdwarf.model.stamp.Inspection;
import org.subdwarf.model.stamp.Photometry;
import org.subdwarf.model.stamp.Stamp;

/** One view of a star, as a head reads it from the frozen backbone. */
record FeatureRow(StarClass label, float[] input) {
  private static final int BATCH = 64;

  /** The rows of those views that are worth learning from. */
  static List<FeatureRow> extract(
      Roster roster, List<Roster.Star> stars, int view, Backbone backbone, Preprocessing input) {
    return Batches.map(
        stars,
        Math.max(BATCH, backbone.batch()),
        batch -> {
          List<StarClass> labels = new ArrayList<>();
          List<float[]> pixels = new ArrayList<>();
          List<Photometry> photometry = new ArrayList<>();
          for (Roster.Star star : batch) {
            Stamp stamp = roster.examples().get(star.index(), view).stamp();
            Inspection inspection = Inspection.of(stamp);
            if (Roster.teaches(star.label(), inspection)) {
              labels.add(star.label());
              pixels.add(input.pixels(stamp));
              photometry.add(inspection.photometry());
            }
          }
          List<float[]> inputs = input.headInputs(backbone.features(pixels), photometry);
          return IntStream.range(0, labels.size())
              .mapToObj(i -> new FeatureRow(labels.get(i), inputs.get(i)))
              .toList();
        });
  }

  /** A matrix whose last column is the label. */
  static Tensor pack(List<FeatureRow> rows, int inputs) {
    Tensor matrix = Tensor.zeros(rows.size(), inputs + 1);
    int at = 0;
    for (FeatureRow row : rows) {
      System.arraycopy(row.input, 0, matrix.values(), at, inputs);
      matrix.values()[at + inputs] = row.label.ordinal();
      at += inputs + 1;
    }
    return matrix;
  }

  static List<FeatureRow> unpack(Tensor matrix) {
    int width = matrix.shape()[1];
    float[] values = matrix.values();
    return IntStream.range(0, matrix.shape()[0])
        .mapToObj(row ->
            new FeatureRow(
                StarClass.values()[(int) values[(row + 1) * width - 1]],
                Arrays.copyOfRange(values, row * width, (row + 1) * width - 1)))
        .toList();
  }
}
