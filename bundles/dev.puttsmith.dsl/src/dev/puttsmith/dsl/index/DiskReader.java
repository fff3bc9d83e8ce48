package dev.puttsmith.dsl.index;

import dev.puttsmith.dsl.SourceText;
import dev.puttsmith.dsl.faults.SizeLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** Finds and reads files, within the limits. */
final class DiskReader {
  private DiskReader() {}

  /** The file itself, or the {@code .golf} files below a folder, without hidden ones. */
  static List<Path> filesAt(Path path) throws IOException {
    if (!Files.readAttributes(path, BasicFileAttributes.class).isDirectory()) {
      return List.of(path);
    }
    GolfFileVisitor visitor = new GolfFileVisitor(path);
    Files.walkFileTree(path, Set.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, visitor);
    return visitor.found.stream().sorted().toList();
  }

  /** The {@code .golf} files directly in a folder; none if it cannot be listed. */
  static List<Path> filesIn(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .limit(SizeLimits.FOLDER_ENTRIES)
          .filter(DiskReader::isSource)
          .limit(SizeLimits.FILES)
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException unreadable) {
      return List.of();
    }
  }

  static String read(Path file) throws IOException {
    BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
    if (!attributes.isRegularFile()) {
      throw new FileSystemException(file.toString(), null, "it is not an ordinary file");
    }
    if (attributes.size() > SizeLimits.FILE_BYTES) {
      throw new FileSystemException(
          file.toString(),
          null,
          "it is larger than the limit of " + SizeLimits.FILE_BYTES + " bytes");
    }
    return SourceText.decode(Files.readAllBytes(file)).text();
  }

  /** The same for all the paths that links give to one file. */
  static Path identity(Path file) {
    try {
      return file.toRealPath();
    } catch (IOException e) {
      return file;
    }
  }

  /** Differs once the file has come, gone or been written, or its links lead elsewhere. */
  static List<Object> stamp(Path file) {
    try {
      return List.of(file.toRealPath(), Files.size(file), Files.getLastModifiedTime(file));
    } catch (IOException missing) {
      return List.of();
    }
  }

  static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission to read it is denied";
    } else if (failure instanceof FileSystemException known && known.getReason() != null) {
      return known.getReason();
    }
    return "it cannot be read";
  }

  private static boolean isSource(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".golf") && !isHidden(file);
  }

  private static boolean isHidden(Path path) {
    return path.getFileName().toString().startsWith(".");
  }

  private static final class GolfFileVisitor extends SimpleFileVisitor<Path> {
    private final Path top;
    private final List<Path> found = new ArrayList<>();
    private int entries;

    GolfFileVisitor(Path top) {
      this.top = top;
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
        throws IOException {
      count();
      return folder.equals(top) || !isHidden(folder)
          ? FileVisitResult.CONTINUE
          : FileVisitResult.SKIP_SUBTREE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) throws IOException {
      if (isSource(file)) {
        found.add(file);
      }
      count();
      return FileVisitResult.CONTINUE;
    }

    /** A loop of links or a locked folder should not hide the rest. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) throws IOException {
      if (file.equals(top)) {
        throw failure;
      }
      return FileVisitResult.CONTINUE;
    }

    private void count() throws IOException {
      if (++entries > SizeLimits.FOLDER_ENTRIES || found.size() > SizeLimits.FILES) {
        throw new FileSystemException(
            top.toString(),
            null,
            "it holds more than the limit of %s .golf files, or %s files of any kind"
                .formatted(SizeLimits.FILES, SizeLimits.FOLDER_ENTRIES));
      }
    }
  }
}
