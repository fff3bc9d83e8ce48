package dev.puttsmith.exchange.blender;

import java.io.File;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Looks for Blender on the PATH, and then where its installers put it.
 *
 * @param root below which the usual folders of macOS and Linux lie
 */
record BlenderFinder(Map<String, String> environment, Path root) {
  private static final List<String> IN_APPLICATIONS =
      List.of(
          "Applications/Blender.app/Contents/MacOS",
          "snap/bin",
          "var/lib/flatpak/exports/bin",
          ".local/share/flatpak/exports/bin",
          ".steam/steam/steamapps/common/Blender");
  private static final List<String> NAMES =
      List.of("blender", "blender.exe", "Blender", "org.blender.Blender");

  Optional<Path> find() {
    Stream<File> onPath =
        Stream.of(variable("PATH").orElse("").split(File.pathSeparator))
            .filter(folder -> !folder.isEmpty())
            .map(File::new);
    Stream<File> windows =
        Stream.of("ProgramFiles", "ProgramFiles(x86)")
            .flatMap(name -> variable(name).stream())
            .flatMap(
                programs ->
                    Stream.concat(
                        newestFirst(new File(programs, "Blender Foundation")),
                        Stream.of(new File(programs, "Steam/steamapps/common/Blender"))));
    Stream<File> others =
        Stream.concat(Stream.of(root.toString()), variable("HOME").stream())
            .flatMap(top -> IN_APPLICATIONS.stream().map(folder -> new File(top, folder)));
    Stream<File> unpacked = newestFirst(root.resolve("opt").toFile());
    return Stream.of(onPath, windows, others, unpacked)
        .flatMap(folders -> folders)
        .flatMap(folder -> in(folder).stream())
        .findFirst();
  }

  /** The program itself, or that in a folder or a macOS application. */
  static Optional<Path> in(File place) {
    return Stream.concat(
            Stream.of(place, new File(place, "Contents/MacOS/Blender")),
            NAMES.stream().map(name -> new File(place, name)))
        .filter(file -> file.isFile() && file.canExecute())
        .map(file -> file.toPath().toAbsolutePath())
        .findFirst();
  }

  /** Windows spells the names of variables in any case. */
  private Optional<String> variable(String name) {
    return environment.entrySet().stream()
        .filter(entry -> entry.getKey().equalsIgnoreCase(name))
        .map(Map.Entry::getValue)
        .findFirst();
  }

  private static Stream<File> newestFirst(File folder) {
    return Stream.ofNullable(
            folder.listFiles((above, name) -> name.toLowerCase(Locale.ROOT).startsWith("blender")))
        .flatMap(Stream::of)
        .sorted(Comparator.reverseOrder());
  }
}
