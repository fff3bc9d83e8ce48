package dev.puttsmith.workbench.core.recovery;

import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystemNotFoundException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.UUID;

/**
 * A file's unsaved text. It is stored as four lines of heading and then the text as it is, so that
 * it can be rescued by hand too.
 *
 * @param basis the {@link #fingerprint} of the saved text that the work began from
 */
public record RecoveryDraft(Path project, Path file, String basis, String text) {
  static final String SUFFIX = ".draft";
  private static final String FIRST_LINE = "Puttsmith unsaved work 1";

  public static String fingerprint(String text) {
    return UUID.nameUUIDFromBytes(text.getBytes(StandardCharsets.UTF_8)).toString();
  }

  byte[] bytes() {
    return String.join(
            "\n", FIRST_LINE, project.toUri().toString(), file.toUri().toString(), basis, text)
        .getBytes(StandardCharsets.UTF_8);
  }

  /** Empty for anything that is not a draft. */
  static Optional<RecoveryDraft> parse(Path stored) {
    if (!Files.isRegularFile(stored) || !stored.toString().endsWith(SUFFIX)) {
      return Optional.empty();
    }
    try {
      String[] parts = Files.readString(stored).split("\n", 5);
      if (parts.length < 5 || !parts[0].equals(FIRST_LINE)) {
        return Optional.empty();
      }
      return Optional.of(
          new RecoveryDraft(
              Path.of(URI.create(parts[1])), Path.of(URI.create(parts[2])), parts[3], parts[4]));
    } catch (IOException | IllegalArgumentException | FileSystemNotFoundException junk) {
      return Optional.empty();
    }
  }
}
