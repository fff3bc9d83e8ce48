package dev.puttsmith.dsl.rules;

import dev.puttsmith.game.MediaFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Checks that a file's content matches its extension. Rules run at each key press, so the results
 * are cached.
 */
final class ArtFileChecker {
  private record Verdict(List<Object> stamp, boolean whole) {}

  private static final Map<Path, Verdict> VERDICTS = new ConcurrentHashMap<>();

  private ArtFileChecker() {}

  /** Words to follow the name of a file, which has the ending of a {@link MediaFormat}. */
  static Optional<String> defectOf(Path file) {
    try {
      long size = Files.size(file);
      if (size > MediaFormat.MOST_BYTES) {
        return Optional.of("is larger than " + (MediaFormat.MOST_BYTES >> 20) + " MB");
      }
      List<Object> stamp = List.of(file.toRealPath(), size, Files.getLastModifiedTime(file));
      Verdict verdict = VERDICTS.get(file);
      if (verdict == null || !verdict.stamp().equals(stamp)) {
        byte[] content = Files.readAllBytes(file);
        verdict = new Verdict(stamp, MediaFormat.of(file.toString(), content).isPresent());
        VERDICTS.put(file, verdict);
      }
      return verdict.whole()
          ? Optional.empty()
          : MediaFormat.named(file.toString()).map(format -> "is not a whole " + format + " file");
    } catch (IOException unreadable) {
      return Optional.of("cannot be read");
    }
  }
}
