package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.Objects;

/**
 * Describes a failure of the file system for the user; many of Java's exceptions hold only a path.
 */
public final class IoMessages {
  private IoMessages() {}

  /** Why it failed, without the path: "Permission denied". */
  public static String reason(IOException failure) {
    if (!(failure instanceof FileSystemException onFile)) {
      return Objects.requireNonNullElse(failure.getMessage(), "Input or output failed");
    }
    if (onFile.getReason() != null) {
      return onFile.getReason();
    }
    if (failure instanceof NoSuchFileException) {
      return "No such file or folder";
    }
    if (failure instanceof AccessDeniedException) {
      return "Permission denied";
    }
    if (failure instanceof FileAlreadyExistsException || failure instanceof NotDirectoryException) {
      return "A file is in the way";
    }
    return "The file system refused";
  }
}
