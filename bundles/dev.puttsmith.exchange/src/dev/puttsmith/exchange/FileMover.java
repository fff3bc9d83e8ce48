package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.locks.LockSupport;

/** Moves a file that a virus scanner or a sync client may be holding for a moment. */
public final class FileMover {
  private static final int TRIES = 20;
  private static final Duration PAUSE = Duration.ofMillis(100);

  private FileMover() {}

  public static Path move(Path from, Path to, CopyOption... options) throws IOException {
    return move(from, to, () -> LockSupport.parkNanos(PAUSE.toNanos()), options);
  }

  static Path move(Path from, Path to, Runnable pause, CopyOption... options) throws IOException {
    for (int tried = 1; ; tried++) {
      try {
        return Files.move(from, to, options);
      } catch (NoSuchFileException | FileAlreadyExistsException lasting) {
        throw lasting;
      } catch (FileSystemException blocked) {
        if (tried == TRIES) {
          throw blocked;
        }
        pause.run();
      }
    }
  }
}
