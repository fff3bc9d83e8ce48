package dev.puttsmith.exchange;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import dev.puttsmith.exchange.ExportConflict.Obstacle;
import dev.puttsmith.exchange.ExportConflict.Reason;
import dev.puttsmith.exchange.ExportManifest.Entry;
import java.io.IOException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** What one export would write and remove in a folder as it is now. It only reads. */
final class ExportPlan {
  private final ExportFolder folder;
  private final String format;
  private final ExportFiles exportFiles;
  private final ExportManifest before;
  private final Map<String, byte[]> writes = new LinkedHashMap<>();
  private final List<Entry> entries = new ArrayList<>();
  private final List<Obstacle> obstacles = new ArrayList<>();
  private final List<Path> removals = new ArrayList<>();
  private final List<Path> kept = new ArrayList<>();

  /**
   * Looks at every file.
   *
   * @param following which of the parcel's reserved files its script is about to write
   * @throws ExportConflict with all that is in the way
   */
  ExportPlan(
      ExportFolder folder, String format, ExportFiles exportFiles, Predicate<String> following)
      throws IOException {
    this.folder = folder;
    this.format = format;
    this.exportFiles = exportFiles;
    before = ExportManifest.in(folder.path());
    for (Map.Entry<String, byte[]> file : exportFiles.files().entrySet()) {
      planWrite(file.getKey(), file.getValue());
    }
    for (String name : exportFiles.reserved()) {
      if (following.test(name)) {
        checkWritable(name);
      }
      if (isSource(name)) {
        entries.add(new Entry(format, ExportManifest.SOURCE, name));
      }
    }
    if (!obstacles.isEmpty()) {
      throw new ExportConflict(obstacles);
    }
    for (Entry entry : before.entries()) {
      carryOver(entry);
    }
  }

  /** Those files whose content is not there yet. */
  Map<String, byte[]> writes() {
    return writes;
  }

  List<Path> removals() {
    return removals.stream().distinct().toList();
  }

  /** No longer wanted, but changed since they were written. */
  List<Path> kept() {
    return kept.stream().distinct().toList();
  }

  ExportManifest finalManifest() {
    return new ExportManifest(entries);
  }

  /** True of the folder at whatever step the export is killed. */
  ExportManifest interimManifest() {
    return new ExportManifest(Stream.concat(before.entries().stream(), entries.stream()).toList());
  }

  /** Those in which this export or an earlier one has put files. */
  Set<Path> folders() throws IOException {
    Set<Path> folders = new LinkedHashSet<>(List.of(folder.path()));
    for (Entry entry : interimManifest().entries()) {
      Optional<Path> file = inside(entry.name());
      file.map(Path::getParent).filter(Files::isDirectory).ifPresent(folders::add);
    }
    return folders;
  }

  private void planWrite(String name, byte[] content) throws IOException {
    Path file = folder.path().resolve(name);
    String checksum = ExportManifest.checksum(content);
    if (!Files.isRegularFile(file) || !ExportManifest.checksum(file).equals(checksum)) {
      checkWritable(name);
      writes.put(name, content);
    }
    // Art that is exported onto itself must not come to count as our copy.
    if (!isSource(name)) {
      entries.add(new Entry(format, checksum, name));
    }
  }

  private void checkWritable(String name) throws IOException {
    Path file = folder.path().resolve(name);
    if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      throw new FileSystemException(file.toString(), null, "Is a folder");
    } else if (isSource(name)) {
      obstacles.add(new Obstacle(file, Reason.SOURCE));
    } else if (inside(name).isEmpty()) {
      obstacles.add(new Obstacle(file, Reason.OUTSIDE));
    } else if (Files.exists(file, NOFOLLOW_LINKS) && !isOurs(name) && !folder.forced().test(file)) {
      boolean listed = before.entries().stream().anyMatch(entry -> entry.name().equals(name));
      obstacles.add(new Obstacle(file, listed ? Reason.CHANGED : Reason.FOREIGN));
    }
  }

  /** Formats may share a folder, and files in it, so each removes only what no other lists. */
  private void carryOver(Entry entry) throws IOException {
    String name = entry.name();
    boolean another = !entry.format().equals(format);
    if (!another && entry.checksum().equals(ExportManifest.SOURCE)) {
      return;
    }
    if (exportFiles.files().containsKey(name)) {
      if (another && !isSource(name)) {
        String checksum = ExportManifest.checksum(exportFiles.files().get(name));
        entries.add(new Entry(entry.format(), checksum, name));
      }
    } else if (another) {
      entries.add(entry);
    } else if (exportFiles.reserved().contains(name)) {
      if (!isSource(name)) {
        entries.add(entry);
      }
    } else if (isLeftOver(name)) {
      (isOurs(name) ? removals : kept).add(folder.path().resolve(name));
    }
  }

  private boolean isLeftOver(String name) throws IOException {
    Optional<Path> file = inside(name).filter(path -> Files.isRegularFile(path, NOFOLLOW_LINKS));
    if (file.isEmpty() || isSource(name)) {
      return false;
    }
    for (String wanted : exportFiles.files().keySet()) {
      Path twin = folder.path().resolve(wanted);
      if (wanted.equalsIgnoreCase(name)
          && Files.exists(twin)
          && Files.isSameFile(twin, file.get())) {
        return false;
      }
    }
    return before.entries().stream()
        .noneMatch(other -> other.name().equals(name) && !other.format().equals(format));
  }

  /** An export writes no links, so a link is never ours, whatever it leads to. */
  private boolean isOurs(String name) throws IOException {
    Path file = folder.path().resolve(name);
    return Files.isRegularFile(file, NOFOLLOW_LINKS)
        && before.lists(name, ExportManifest.checksum(file));
  }

  private boolean isSource(String name) {
    return folder.isSource().test(folder.path().resolve(name));
  }

  /** The file, unless a link among its folders leads out, or its name is impossible here. */
  private Optional<Path> inside(String name) throws IOException {
    try {
      Path file = folder.path().resolve(name);
      Path above = file.toAbsolutePath().getParent();
      while (!Files.exists(above, NOFOLLOW_LINKS)) {
        above = above.getParent();
      }
      return Files.exists(above) && above.toRealPath().startsWith(folder.path().toRealPath())
          ? Optional.of(file)
          : Optional.empty();
    } catch (InvalidPathException impossible) {
      return Optional.empty();
    }
  }
}
