package dev.puttsmith.workbench.session.disk;

import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.exchange.AtomicFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;

/** A file's content at the moment it was read or written. */
public final class DiskText {
  private final byte[] bytes;
  private final SourceText source;

  private DiskText(byte[] bytes) {
    this.bytes = bytes;
    source = SourceText.decode(bytes);
  }

  /** What a file holds that is yet to be written. */
  public static DiskText blank() {
    return new DiskText(new byte[0]);
  }

  /** Empty when there is no such file. */
  public static Optional<DiskText> read(Path file) throws IOException {
    try {
      return Optional.of(new DiskText(Files.readAllBytes(file)));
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
    byte[] content = newText.equals(text()) ? bytes : source.encode(newText);
    if (!Files.isDirectory(file.getParent())) {
      Files.createDirectories(file.getParent());
    }
    AtomicFile.write(file, content);
    return new DiskText(content);
  }
}
