package dev.puttsmith.exchange;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;
import static java.nio.file.attribute.PosixFilePermission.GROUP_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OTHERS_WRITE;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.util.Collections;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ThreadLocalRandom;
import java.util.regex.Pattern;

/** Replaces a file's content in one step, or not at all. */
public final class AtomicFile implements Closeable {
  private static final int MOST_LINKS = 40;

  /** Blender's drafts have a further ending. Those of saved files are named otherwise. */
  private static final Pattern EXPORT_DRAFT =
      Pattern.compile("\\.puttsmith-[0-9a-f]{1,16}\\.tmp(\\.(blend@?|png|mp4))?");

  private final Path file;
  private final boolean exported;
  private Path target;
  private Path draft;

  private AtomicFile(Path file, boolean exported) {
    this.file = file;
    this.exported = exported;
  }

  /** A file of an export takes the place of a link, and leaves what the link leads to. */
  static AtomicFile exported(Path file) {
    return new AtomicFile(file, true);
  }

  static boolean isExportDraft(Path file) {
    return EXPORT_DRAFT.matcher(file.getFileName().toString()).matches();
  }

  /**
   * Symbolic links and permissions survive, and a read-only file is refused.
   *
   * @throws FileSystemException naming this file, with a reason that can be shown to the user
   */
  public static void write(Path file, byte[] content) throws IOException {
    try (AtomicFile replacement = new AtomicFile(file, false)) {
      replacement.prepare(content);
      replacement.commit();
    }
  }

  /** Does all that is likely to fail, and leaves the file as it is. */
  void prepare(byte[] content) throws IOException {
    try {
      target = exported ? file.toAbsolutePath() : resolveLinks(file.toAbsolutePath());
      writeDraft(content);
    } catch (IOException failure) {
      throw named(failure);
    }
  }

  void commit() throws IOException {
    try {
      FileMover.move(draft, target, ATOMIC_MOVE);
    } catch (IOException failure) {
      throw named(failure);
    }
  }

  /** Drops what was prepared and not committed. */
  @Override
  public void close() throws IOException {
    if (draft != null) {
      Files.deleteIfExists(draft);
    }
  }

  private void writeDraft(byte[] content) throws IOException {
    Optional<PosixFileAttributes> old =
        Files.exists(target) && !Files.isSymbolicLink(target)
            ? checkReplaceable(target)
            : Optional.empty();
    // Beside the target, because a move is atomic only within one file system.
    Path fresh =
        target.resolveSibling(
            (exported ? ".puttsmith-" : ".puttsmith-save-")
                + Long.toHexString(ThreadLocalRandom.current().nextLong())
                + ".tmp");
    try (FileChannel channel = FileChannel.open(fresh, CREATE_NEW, WRITE)) {
      draft = fresh;
      if (old.isPresent()) {
        inherit(old.get(), draft);
      }
      ByteBuffer rest = ByteBuffer.wrap(content);
      while (rest.hasRemaining()) {
        channel.write(rest);
      }
      channel.force(true);
    }
  }

  private IOException named(IOException failure) {
    IOException named = new FileSystemException(file.toString(), null, IoMessages.reason(failure));
    named.initCause(failure);
    return named;
  }

  /** Unlike {@link Path#toRealPath}, this follows a link to a file that is yet to be written. */
  private static Path resolveLinks(Path file) throws IOException {
    Path target = file;
    for (int links = 0; Files.isSymbolicLink(target); links++) {
      if (links == MOST_LINKS) {
        throw new IOException("Too many levels of symbolic links");
      }
      target = target.resolveSibling(Files.readSymbolicLink(target));
    }
    return target;
  }

  /** Refuses what must not be replaced, and gives the attributes of what may be. */
  private static Optional<PosixFileAttributes> checkReplaceable(Path target) throws IOException {
    if (!Files.isRegularFile(target)) {
      throw new IOException(Files.isDirectory(target) ? "Is a folder" : "Not a plain file");
    }
    PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
    Optional<PosixFileAttributes> old =
        view == null ? Optional.empty() : Optional.of(view.readAttributes());
    // The system lets root write to anything, so the mode is read as well.
    if (!Files.isWritable(target) || old.filter(AtomicFile::readOnly).isPresent()) {
      throw new IOException("The file is read-only");
    }
    return old;
  }

  private static boolean readOnly(PosixFileAttributes file) {
    return Collections.disjoint(file.permissions(), Set.of(OWNER_WRITE, GROUP_WRITE, OTHERS_WRITE));
  }

  private static void inherit(PosixFileAttributes old, Path draft) throws IOException {
    PosixFileAttributeView view = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
    if (!view.readAttributes().permissions().equals(old.permissions())) {
      view.setPermissions(old.permissions());
    }
    try {
      view.setGroup(old.group());
      view.setOwner(old.owner());
    } catch (FileSystemException notAllowed) {
      // Only root can give a file away. For anyone else, it now belongs to who saved it.
    }
  }
}
