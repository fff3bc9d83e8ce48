package dev.puttsmith.workbench.session.disk;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Puts a failure of the disk into words. Java's own message is often just the path. */
public final class Reason {
  private Reason() {}

  public static String of(IOException failure) {
    if (failure instanceof FileSystemException known && known.getReason() != null) {
      return known.getReason();
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (failure instanceof NoSuchFileException) {
      return "No such file or folder";
    }
    if (failure instanceof FileAlreadyExistsException blocked) {
      return "A file is in the way at " + blocked.getFile();
    }
    return Objects.requireNonNullElse(failure.getMessage(), "The disk gave no reason");
  }
}
