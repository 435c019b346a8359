package org.subdwarf.portal.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.subdwarf.catalogs.files.AtomicFiles;
import org.subdwarf.model.InputException;
import org.subdwarf.model.classify.Device;
import org.subdwarf.model.classify.Model;
import org.subdwarf.model.classify.Preprocessing;
import org.subdwarf.model.network.Architecture;
import org.subdwarf.model.train.Origin;
import org.subdwarf.model.train.Preset;
import org.subdwarf.model.train.Recipe;
import org.subdwarf.model.train.Trainer;
import org.subdwarf.model.train.TrainingDevice;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
    name = "train",
    sortOptions = false,
    description = {
      "Trains a model on labelled stars, or fine-tunes one.",
      "If it is stopped, the same command resumes it."
    })
final class TrainCommand implements Callable<Integer> {
  private static final String BUILT_IN = "default";

  @Mixin SampleOptions sample;

  @Option(
      names = {"-o", "--output"},
      required = true,
      paramLabel = "FILE",
      description = "The model file to write, such as mine.safetensors.")
  Path output;

  @Option(
      names = "--preset",
      paramLabel = "compact|paper",
      description =
          "One small backbone with measured magnitudes (the default), or the paper's two full networks on images alone.")
  @Nullable Preset preset;

  @Option(
      names = "--from",
      paramLabel = "MODEL",
      description = "Fine-tunes this model file, or with 'default' the built-in model.")
  @Nullable String from;

  @Option(
      names = "--from-pytorch",
      split = ",",
      hideParamSyntax = true,
      paramLabel = "STAGE1,STAGE2",
      description = "Imports two PyTorch state dicts, saved as safetensors. Needs --stretch.")
  @Nullable List<Path> fromPyTorch;

  @Option(
      names = "--stretch",
      paramLabel = "asinh|none",
      description = "How imported weights expect pixels: as asinh(x / 0.1) / 2, or in nanomaggies.")
  Preprocessing.@Nullable Stretch stretch;

  @Option(
      names = "--bands",
      paramLabel = "LETTERS",
      description = "The bands to read (default: ugriz).")
  @Nullable String bands;

  @Option(names = "--seed", paramLabel = "N", description = "Seeds every random draw (default: 1).")
  @Nullable Long seed;

  @Option(
      names = "--epochs",
      paramLabel = "N",
      description =
          "Epochs of each backbone (default: 8; paper: 100). With 0, a loaded backbone is kept.")
  @Nullable Integer epochs;

  @Option(
      names = "--views",
      paramLabel = "N",
      description = "Views of each star that the heads learn from (default: 24; paper: 1).")
  @Nullable Integer views;

  @Option(
      names = "--head-epochs",
      paramLabel = "N",
      description = "Epochs of each Bayesian head (default: 8; paper: 500).")
  @Nullable Integer headEpochs;

  @Option(
      names = "--width",
      paramLabel = "C",
      description = "Channels of the first level, in place of the preset's.")
  @Nullable Integer width;

  @Option(
      names = "--depths",
      split = ",",
      hideParamSyntax = true,
      paramLabel = "N,N,N,N",
      description = "Blocks at each level.")
  @Nullable List<Integer> depths;

  @Option(
      names = "--heads",
      split = ",",
      hideParamSyntax = true,
      paramLabel = "N,N,N,N",
      description = "Attention heads at each level.")
  @Nullable List<Integer> heads;

  @Option(
      names = "--checkpoints",
      paramLabel = "DIR",
      description = "Keeps checkpoints here (default: FILE.checkpoints, deleted on success).")
  @Nullable Path checkpoints;

  @Option(
      names = "--threads",
      paramLabel = "N",
      description =
          "Copies of the backbone that train side by side, each with its own memory (default: one for each core).")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--device",
      paramLabel = "auto|cpu|cuda",
      description = "Where to train (default: auto).")
  Device device = Device.AUTO;

  @Override
  public Integer call() throws IOException {
    OutputFile.checkWritable(output, inputs());
    if (threads < 1) {
      throw new InputException("--threads is " + threads + ", but must be at least 1.");
    }
    Origin origin = origin();
    Recipe recipe = recipe(origin.recipe());
    Path folder = requireNonNullElse(checkpoints, Path.of(output + ".checkpoints"));
    Trainer trainer =
        new Trainer(
            recipe,
            origin,
            new Trainer.Workplace(
                folder,
                TrainingDevice.choose(device, System.err::println),
                threads,
                System.err::println));
    String name = output.getFileName().toString().replaceFirst("(?<=.)\\.[^.]*$", "");
    Model model = trainer.train(sample.open(recipe.seed()), name);
    AtomicFiles.write(output, model::write);
    if (checkpoints == null) {
      trainer.deleteCheckpoints();
    }
    System.err.println(
        "Wrote " + output + ". Use it with --model, and measure it with 'subdwarf evaluate'.");
    return 0;
  }

  private Path[] inputs() {
    return Stream.concat(
            Stream.of(sample.labels, sample.stamps, from == null ? null : Path.of(from)),
            fromPyTorch == null ? Stream.empty() : fromPyTorch.stream())
        .filter(Objects::nonNull)
        .toArray(Path[]::new);
  }

  private Origin origin() throws IOException {
    if (Stream.of(preset, from, fromPyTorch).filter(Objects::nonNull).count() > 1) {
      throw new InputException(
          "Give only one of --preset, --from and --from-pytorch: each chooses the network.");
    }
    if (fromPyTorch != null || stretch != null) {
      if (fromPyTorch == null || fromPyTorch.size() != 2 || stretch == null) {
        throw new InputException(
            "Importing needs --from-pytorch STAGE1,STAGE2 and --stretch asinh|none, which must say how those weights were trained.");
      }
      return Origin.ofPyTorch(fromPyTorch.get(0), fromPyTorch.get(1), stretch);
    }
    if (from != null) {
      return Origin.of(Model.read(from.equals(BUILT_IN) ? null : Path.of(from)));
    }
    return Origin.random(requireNonNullElse(preset, Preset.COMPACT));
  }

  private Recipe recipe(Recipe usual) {
    Preprocessing input = usual.preprocessing();
    return new Recipe(
        usual.preset(),
        usual.backbones().stream().map(this::resized).toList(),
        new Preprocessing(
            requireNonNullElse(bands, input.bands()), input.stretch(), input.magnitudes()),
        requireNonNullElse(seed, usual.seed()),
        requireNonNullElse(epochs, usual.epochs()),
        requireNonNullElse(views, usual.views()),
        requireNonNullElse(headEpochs, usual.headEpochs()));
  }

  private Architecture resized(Architecture usual) {
    return new Architecture(
        requireNonNullElse(width, usual.width()),
        requireNonNullElse(depths, usual.depths()),
        requireNonNullElse(heads, usual.heads()));
  }
}
