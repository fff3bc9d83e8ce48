package dev.puttsmith.workbench.core.disk;

import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** A file's content at the moment it was read or written. */
public final class DiskText {

  private final SourceText source;

  private DiskText(SourceText source) {
    this.source = source;
  }

  /** What a file holds that is yet to be written. */
  public static DiskText blank() {
    return new DiskText(SourceText.EMPTY);
  }

  /**
   * Empty when there is no such file.
   *
   * @throws dev.puttsmith.dsl.MalformedTextException if it is not UTF-8, or UTF-16 with its mark
   */
  public static Optional<DiskText> read(Path file) throws IOException {
    try {
      return Optional.of(new DiskText(SourceText.decode(Files.readAllBytes(file))));
    } catch (NoSuchFileException missing) {
      return Optional.empty();
    }
  }

  public static boolean isSameFile(Path one, Path other) {
    try {
      return one.toRealPath().equals(other.toRealPath());
    } catch (IOException missing) {
      return false;
    }
  }

  public String text() {
    return source.text();
  }

  /** Writes a text in this one's encoding, making the file's folder if that has gone too. */
  public DiskText write(Path file, String newText) throws IOException {
    byte[] content = source.encode(newText);
    if (!Files.isDirectory(file.getParent())) {
      Files.createDirectories(file.getParent());
    }
    AtomicFile.write(file, content);
    return new DiskText(SourceText.decode(content));
  }
}
