package dev.puttsmith.exchange.blender;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds and starts the installed Blender. */
public record BlenderExecutable(Path program) {
  /**
   * What to render.
   *
   * @param samples rays for each pixel
   * @param only the beginnings of the pictures' names; empty for all
   */
  public record RenderRequest(int width, int height, int samples, List<String> only) {
    public RenderRequest {
      only = List.copyOf(only);
    }

    /** Whether it has the script write this one of the files that the export reserves. */
    public boolean writes(String name) {
      return name.equals(BlenderExport.BLEND)
          || only.isEmpty()
          || only.stream().anyMatch(start -> name.startsWith(BlenderExport.RENDERS + start));
    }
  }

  /** The first in these folders, which are written as the PATH is. */
  public static Optional<BlenderExecutable> foundOn(String path) {
    return Stream.of(path.split(File.pathSeparator))
        .filter(folder -> !folder.isEmpty())
        .flatMap(folder -> Stream.of(new File(folder, "blender"), new File(folder, "blender.exe")))
        .filter(file -> file.isFile() && file.canExecute())
        .map(file -> new BlenderExecutable(file.toPath().toAbsolutePath()))
        .findFirst();
  }

  /** Starts on an export's script, which saves the Blender file and then renders. */
  public BlenderProcess render(Path folder, RenderRequest request, boolean force)
      throws IOException {
    List<String> command =
        new ArrayList<>(List.of(program.toString(), "--background", "--factory-startup"));
    command.addAll(
        List.of(
            "--python-exit-code",
            "1",
            "--python",
            folder.toAbsolutePath().resolve(BlenderExport.SCRIPT).toString()));
    command.addAll(List.of("--", "--render", "--size=" + request.width() + "x" + request.height()));
    command.add("--samples=" + request.samples());
    request.only().forEach(name -> command.add("--only=" + name));
    if (force) {
      command.add("--force");
    }
    return new BlenderProcess(new ProcessBuilder(command).redirectErrorStream(true).start());
  }
}
