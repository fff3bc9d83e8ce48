package dev.puttsmith.cli;

import dev.puttsmith.exchange.ExportFormat;
import dev.puttsmith.exchange.blender.BlenderExecutable;
import dev.puttsmith.exchange.blender.BlenderExport;
import dev.puttsmith.exchange.blender.BlenderProcess;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import picocli.CommandLine.Option;

/** The options of {@code export} that have Blender render what was written. */
final class RenderOptions {
  private static final Pattern SIZE = Pattern.compile("(\\d{1,5})[x×](\\d{1,5})");
  private static final int SMALLEST = 16;
  private static final int LARGEST = 16_384;
  private static final int SAMPLES = 64;
  private static final int MOST_SAMPLES = 65_536;

  @Option(
      names = "--render",
      description = "With the blender format: have Blender build the scene and render it.")
  private boolean wanted;

  @Option(
      names = "--size",
      paramLabel = "WxH",
      description = "Of the pictures. Default: 1920x1080.")
  private Optional<String> size = Optional.empty();

  @Option(
      names = "--samples",
      paramLabel = "N",
      description =
          "Rays for each pixel; fewer are quicker and grainier. Default: " + SAMPLES + ".")
  private Optional<Integer> samples = Optional.empty();

  @Option(
      names = "--only",
      paramLabel = "PICTURE",
      split = ",",
      description = "Render only those whose names begin so, such as top or hole-05.")
  private List<String> only = new ArrayList<>();

  /** What is to be done once a folder is written. Refuses now what could not be done then. */
  Consumer<Path> afterExport(
      ExportFormat format, boolean force, CommandConsole console, String path) {
    if (!wanted) {
      if (size.isPresent() || samples.isPresent() || !only.isEmpty()) {
        throw CommandException.usageError("--size, --samples and --only go with --render");
      }
      return folder -> {};
    }
    if (!(format instanceof BlenderExport)) {
      throw CommandException.usageError("--render goes with --format blender");
    }
    BlenderExecutable.RenderRequest request = request();
    BlenderExecutable blender =
        BlenderExecutable.foundOn(path)
            .orElseThrow(
                () ->
                    CommandException.usageError(
                        "--render needs Blender, and there is no 'blender' on the PATH. Install it"
                            + " from blender.org and add its folder to the PATH, or export without"
                            + " --render"));
    return folder -> render(blender, request, folder, force, console);
  }

  /** Whether Blender is to write this one of the files that an export reserves. */
  boolean writes(String name) {
    return wanted && request().writes(name);
  }

  private BlenderExecutable.RenderRequest request() {
    Matcher sides = SIZE.matcher(size.orElse("1920x1080"));
    int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
    int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
    if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) {
      throw CommandException.usageError(
          "--size takes a width and a height from %s to %s, such as 960x540"
              .formatted(SMALLEST, LARGEST));
    }
    int rays = samples.orElse(SAMPLES);
    if (rays < 1 || rays > MOST_SAMPLES) {
      throw CommandException.usageError("--samples takes a number from 1 to " + MOST_SAMPLES);
    }
    return new BlenderExecutable.RenderRequest(width, height, rays, only);
  }

  private static void render(
      BlenderExecutable blender,
      BlenderExecutable.RenderRequest request,
      Path folder,
      boolean force,
      CommandConsole console) {
    console.flush();
    try (BlenderProcess rendering = blender.render(folder, request, force)) {
      for (Optional<String> file = rendering.next(); file.isPresent(); file = rendering.next()) {
        console.printLine(
            folder.resolve(ProgressLine.during(console, file.get(), rendering::finish)).toString());
        console.flush();
      }
    } catch (IOException failure) {
      throw CommandException.cannot("start", blender.program(), failure);
    } catch (BlenderProcess.Failure failure) {
      throw CommandException.usageError(failure.getMessage());
    }
  }
}
