package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.file.Path;

/** Replaces a file's content in one step, or not at all. */
public final class AtomicFile {
  private AtomicFile() {}

  /** Symbolic links and permissions survive, and a read-only file is refused. */
  public static void write(Path file, byte[] content) throws IOException {
    throw new UnsupportedOperationException();
  }
}
