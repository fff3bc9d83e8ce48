package dev.puttsmith.launcher;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;

/**
 * The product on this machine, and the user's folders for it.
 *
 * @param start the folder of the start script
 */
record Installation(OperatingSystem system, Map<String, String> environment, Path start) {
  /** It holds the examples and the manual. */
  Path home() {
    return folder("PUTTSMITH_HOME").orElseThrow();
  }

  Path product() {
    return folder("PUTTSMITH_PRODUCT").orElseThrow();
  }

  Path cache() {
    return userFolder("XDG_CACHE_HOME", ".cache");
  }

  Path log() {
    return userFolder("XDG_STATE_HOME", ".local/state").resolve("workbench.log");
  }

  Optional<String> variable(String name) {
    return Optional.ofNullable(environment.get(name)).filter(value -> !value.isEmpty());
  }

  /** Those whose names begin in one of these ways, in that order. */
  List<Path> plugins(String... beginnings) throws IOException {
    try (Stream<Path> listed = Files.list(product().resolve("plugins"))) {
      List<Path> all = listed.sorted().toList();
      return Stream.of(beginnings)
          .flatMap(
              beginning ->
                  all.stream().filter(jar -> jar.getFileName().toString().startsWith(beginning)))
          .toList();
    }
  }

  /** Another for each build, each place and each JVM. */
  String fingerprint() throws IOException {
    CRC32 sum = new CRC32();
    StringBuilder facts =
        new StringBuilder(System.getProperty("java.home"))
            .append(System.getProperty("java.vm.version"));
    for (Path jar : plugins("")) {
      facts.append(jar).append(Files.size(jar)).append(Files.getLastModifiedTime(jar).toMillis());
    }
    sum.update(facts.toString().getBytes(StandardCharsets.UTF_8));
    return Long.toString(sum.getValue());
  }

  /** Deletes what it can: on Windows, what another process has open stays. */
  static void discard(File file) {
    File[] within = Files.isSymbolicLink(file.toPath()) ? null : file.listFiles();
    Stream.ofNullable(within).flatMap(Stream::of).forEach(Installation::discard);
    file.delete();
  }

  private Path userFolder(String variable, String usual) {
    return folder(variable)
        .or(() -> folder("LOCALAPPDATA").filter(any -> system == OperatingSystem.WINDOWS))
        .orElseGet(
            () -> folder("HOME").orElse(Path.of(System.getProperty("user.home"))).resolve(usual))
        .resolve("puttsmith");
  }

  private Optional<Path> folder(String variable) {
    return variable(variable).map(name -> Path.of(name).toAbsolutePath());
  }
}
