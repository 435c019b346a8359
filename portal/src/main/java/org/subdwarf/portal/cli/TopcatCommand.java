package org.subdwarf.portal.cli;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import org.subdwarf.model.InputException;
import org.subdwarf.portal.topcat.PluginJar;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "topcat",
    description = "Starts your TOPCAT with the plugin loaded.",
    modelTransformer = DashedParameters.class)
final class TopcatCommand implements Callable<Integer> {
  @Option(
      names = "--topcat",
      paramLabel = "FILE",
      description = "TOPCAT's script or jar (default: topcat on the PATH).")
  private @Nullable Path topcat;

  @Option(
      names = "--portal",
      paramLabel = "URL",
      description = "A portal for the plugin to use when the SAMP hub has no classifier.")
  private @Nullable String portal;

  @Parameters(paramLabel = "FILE", description = "Tables to load, and options of TOPCAT's own.")
  private List<String> arguments = new ArrayList<>();

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path program = find();
    // TOPCAT's script splits a class path at spaces, which the user's own folders may have.
    Path folder = Files.createTempDirectory("subdwarf-topcat");
    try {
      Path plugin = Files.write(folder.resolve(PluginJar.FILE_NAME), PluginJar.bytes());
      Process process = process(program, plugin).inheritIO().start();
      return process.waitFor() == 0 ? 0 : 1;
    } finally {
      PathUtils.deleteDirectory(folder);
    }
  }

  private ProcessBuilder process(Path program, Path plugin) {
    boolean isJar = program.toString().endsWith(".jar");
    List<String> words = new ArrayList<>();
    words.add(
        (isJar ? Path.of(System.getProperty("java.home"), "bin", "java") : program).toString());
    words.add(PluginJar.TOOL_PROPERTY);
    if (portal != null) {
      words.add(PluginJar.PORTAL_PROPERTY + portal);
    }
    if (isJar) {
      words.add("uk.ac.starlink.topcat.Driver");
    }
    words.addAll(arguments);
    ProcessBuilder builder = new ProcessBuilder(words);
    String classPath = (isJar ? program + File.pathSeparator : "") + plugin;
    builder
        .environment()
        .merge("CLASSPATH", classPath, (own, ours) -> ours + File.pathSeparator + own);
    return builder;
  }

  private Path find() {
    if (topcat != null) {
      if (!Files.isRegularFile(topcat)) {
        throw new InputException(
            "--topcat needs TOPCAT's script or jar, but " + topcat + " is no file.");
      }
      return topcat.toAbsolutePath();
    }
    String folders = Objects.toString(System.getenv("PATH"), "");
    return Stream.of(folders.split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .flatMap(
            folder -> Stream.of("topcat", "topcat-full.jar").map(name -> new File(folder, name)))
        .filter(File::isFile)
        .map(File::toPath)
        .findFirst()
        .orElseThrow(() ->
            new InputException(
                "TOPCAT is not on the PATH. Install it, or name its script or jar with --topcat."));
  }
}
