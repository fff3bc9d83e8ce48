package dev.puttsmith.exchange.blender;

import dev.puttsmith.exchange.ExportFollowUp;
import dev.puttsmith.exchange.ExportOption;
import dev.puttsmith.exchange.IoMessages;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Has the installed Blender run an export's script, which saves the scene and then renders it. */
final class BlenderRender implements ExportFollowUp {
  private static final Pattern SIDES = Pattern.compile("(\\d{1,5})[x×](\\d{1,5})");
  private static final int SMALLEST = 16;
  private static final int LARGEST = 16_384;
  private static final int USUAL_SAMPLES = 64;
  private static final int MOST_SAMPLES = 65_536;

  private static final ExportOption<String> SIZE =
      new ExportOption<>("--size", String.class, "WxH", "Of the pictures. Default: 1920x1080.");
  private static final ExportOption<Integer> SAMPLES =
      new ExportOption<>(
          "--samples",
          Integer.class,
          "N",
          "Rays for each pixel; fewer are quicker and grainier. Default: " + USUAL_SAMPLES + ".");
  private static final ExportOption<String[]> ONLY =
      new ExportOption<>(
          "--only",
          String[].class,
          "PICTURE",
          "Render only those whose names begin so, such as top or hole-05.");
  private static final ExportOption<String> PROGRAM =
      new ExportOption<>(
          "--blender",
          String.class,
          "PATH",
          "The Blender to use. Default: the one that is installed.");
  static final ExportOption<Boolean> OPTION =
      ExportOption.flag(
          "--render",
          "With the blender format: have Blender build the scene and render it.",
          SIZE,
          SAMPLES,
          ONLY,
          PROGRAM);

  private final String size;
  private final int samples;
  private final List<String> only;
  private final Path blender;

  BlenderRender(ExportOption.Values given, BlenderFinder finder) {
    size = checkedSize(given.get(SIZE).orElse("1920x1080"));
    samples = given.get(SAMPLES).orElse(USUAL_SAMPLES);
    if (samples < 1 || samples > MOST_SAMPLES) {
      throw new Failure("--samples takes a number from 1 to " + MOST_SAMPLES);
    }
    only = given.get(ONLY).stream().flatMap(Stream::of).toList();
    blender =
        given
            .get(PROGRAM)
            .map(
                named ->
                    BlenderFinder.in(new File(named))
                        .orElseThrow(
                            () ->
                                new Failure(
                                    "--blender names "
                                        + named
                                        + ", which is no program and holds no Blender")))
            .or(finder::find)
            .orElseThrow(
                () ->
                    new Failure(
                        "--render needs Blender, and there is no 'blender' on the PATH or where its installers put it."
                            + " Install it from blender.org, say where it is with --blender, or export without --render"));
  }

  @Override
  public boolean writes(String name) {
    return name.equals(BlenderExport.BLEND)
        || only.isEmpty() && !name.equals(BlenderExport.RENDERS + "walk.mp4")
        || only.stream().anyMatch(start -> name.startsWith(BlenderExport.RENDERS + start));
  }

  @Override
  public void run(Path folder, boolean force, Listener listener) {
    ProcessBuilder command = new ProcessBuilder(command(folder, force)).redirectErrorStream(true);
    try (BlenderProcess process = new BlenderProcess(command.start())) {
      for (Optional<String> file = process.next(); file.isPresent(); file = process.next()) {
        listener.begun(file.get(), process::finish);
      }
    } catch (IOException failure) {
      throw new Failure("Cannot start " + blender + ": " + IoMessages.reason(failure));
    }
  }

  private List<String> command(Path folder, boolean force) {
    String script = folder.toAbsolutePath().resolve(BlenderExport.SCRIPT).toString();
    List<String> command =
        new ArrayList<>(List.of(blender.toString(), "--background", "--factory-startup"));
    command.addAll(List.of("--python-exit-code", "1", "--python", script));
    command.addAll(List.of("--", "--render", "--size=" + size, "--samples=" + samples));
    only.forEach(name -> command.add("--only=" + name));
    if (force) {
      command.add("--force");
    }
    return command;
  }

  private static String checkedSize(String size) {
    Matcher sides = SIDES.matcher(size);
    int width = sides.matches() ? Integer.parseInt(sides.group(1)) : 0;
    int height = sides.matches() ? Integer.parseInt(sides.group(2)) : 0;
    if (Math.min(width, height) < SMALLEST || Math.max(width, height) > LARGEST) {
      throw new Failure(
          "--size takes a width and a height from %s to %s, such as 960x540"
              .formatted(SMALLEST, LARGEST));
    }
    return width + "x" + height;
  }
}
