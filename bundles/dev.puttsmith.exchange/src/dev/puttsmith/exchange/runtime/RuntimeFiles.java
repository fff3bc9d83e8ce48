package dev.puttsmith.exchange.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.puttsmith.exchange.ExportFiles;
import dev.puttsmith.runtime.Puttsmith;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** The files that the build has put into the runtime's bundle. */
public final class RuntimeFiles {
  /** For each platform, the name of its library. */
  private static final Map<String, String> LIBRARIES =
      new TreeMap<>(
          Map.of(
              "linux-x86_64",
              "libputtsmith.so",
              "linux-arm64",
              "libputtsmith.so",
              "windows-x86_64",
              "puttsmith.dll",
              "macos-arm64",
              "libputtsmith.dylib",
              "macos-x86_64",
              "libputtsmith.dylib"));

  private RuntimeFiles() {}

  public static byte[] built(String name) throws IOException {
    return find(name)
        .orElseThrow(() -> new IOException("This build of Puttsmith lacks the runtime's " + name));
  }

  /**
   * Adds those that this build has as {@code lib/PLATFORM/NAME} in a folder, and gives their
   * platforms.
   */
  public static List<String> addLibraries(ExportFiles exportFiles, String folder)
      throws IOException {
    List<String> platforms = new ArrayList<>();
    for (Map.Entry<String, String> library : LIBRARIES.entrySet()) {
      String name = "lib/" + library.getKey() + "/" + library.getValue();
      Optional<byte[]> content = find("c/" + name);
      if (content.isPresent()) {
        exportFiles.with(folder + name, content.get());
        platforms.add(library.getKey());
      }
    }
    if (platforms.isEmpty()) {
      exportFiles.warning(
          "There is no ready library, because Puttsmith was built without a C compiler. The format 'runtime' has its source, and the command that builds it");
    }
    return platforms;
  }

  /** A course that the runtime would refuse is refused now, and not in a player's hands. */
  public static void checkPlayable(ExportFiles exportFiles) throws IOException {
    byte[] course = exportFiles.files().get("course.json");
    try {
      Puttsmith.checkSize(course.length);
      Puttsmith.open(new String(course, UTF_8));
    } catch (IllegalArgumentException refusal) {
      throw new IOException(
          "The runtime could not open this course. " + refusal.getMessage(), refusal);
    }
  }

  private static Optional<byte[]> find(String name) throws IOException {
    try (InputStream content = Puttsmith.class.getResourceAsStream("export/" + name)) {
      return content == null ? Optional.empty() : Optional.of(content.readAllBytes());
    }
  }
}
