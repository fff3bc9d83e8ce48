package dev.puttsmith.dsl;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** A file that an {@link FileEdit} copies into the project. It never overwrites another. */
public record FileCopy(Path from, Path to) {
  /** Does nothing if the copy is there already, as it is when a fix is undone and made again. */
  public void make() throws IOException {
    if (!Files.exists(to, LinkOption.NOFOLLOW_LINKS)) {
      Files.createDirectories(to.getParent());
      // By its bytes, so that the copy of a read-only file can be edited.
      try (InputStream content = Files.newInputStream(from)) {
        Files.copy(content, to);
      }
    } else if (!isMade()) {
      throw new FileSystemException(to.toString(), null, "Another file has that name now");
    }
  }

  /** Whether a plain file with the same bytes lies where the copy goes. */
  public boolean isMade() {
    try {
      return Files.isRegularFile(to, LinkOption.NOFOLLOW_LINKS) && Files.mismatch(from, to) < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }
}
