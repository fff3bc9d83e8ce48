package dev.puttsmith.exchange;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Where exports go. They replace and remove only what its manifest says that they wrote.
 *
 * @param isSource the files that are never written or removed
 * @param forced the files of others that the user has agreed to lose
 */
public record ExportFolder(Path path, Predicate<Path> isSource, Predicate<Path> forced) {
  /**
   * What an export did.
   *
   * @param files all that it consists of, whether or not they had to be written
   * @param kept those that it no longer wants, but left because they were changed
   */
  public record Outcome(List<Path> files, List<Path> removed, List<Path> kept) {}

  public ExportFolder(Path path, Predicate<Path> isSource) {
    this(path, isSource, file -> false);
  }

  /**
   * Makes the folder if need be. Every file is written in full before the first is replaced, so a
   * failure leaves the previous export whole.
   *
   * @param format an {@link ExportFormat#id}
   * @throws ExportConflict before anything is changed
   */
  public Outcome write(String format, ExportFiles exportFiles) throws IOException {
    return write(format, exportFiles, name -> false);
  }

  /** The same, when a script is to follow that writes some of the parcel's reserved files. */
  public Outcome write(String format, ExportFiles exportFiles, Predicate<String> following)
      throws IOException {
    if (isArchive(path)) {
      makeFolder(path.toAbsolutePath().getParent());
      ExportArchive.write(this, exportFiles);
      return new Outcome(List.of(path), List.of(), List.of());
    }
    makeFolder(path);
    ExportPlan plan = new ExportPlan(this, format, exportFiles, following);
    for (Path folder : plan.folders()) {
      removeDraftsIn(folder);
    }
    store(plan.interimManifest());
    replace(plan.writes());
    for (Path file : plan.removals()) {
      Files.deleteIfExists(file);
      removeIfEmpty(file.getParent());
    }
    store(plan.finalManifest());
    List<Path> files = exportFiles.files().keySet().stream().map(path::resolve).toList();
    return new Outcome(files, plan.removals(), plan.kept());
  }

  /** Whether an export to this path is one zip file. */
  public static boolean isArchive(Path path) {
    return path.toString().toLowerCase(Locale.ROOT).endsWith(".zip") && !Files.isDirectory(path);
  }

  private void store(ExportManifest manifest) throws IOException {
    if (!Arrays.equals(manifest.bytes(), ExportManifest.in(path).bytes())) {
      replace(Map.of(ExportManifest.FILE, manifest.bytes()));
    }
  }

  private void replace(Map<String, byte[]> files) throws IOException {
    List<AtomicFile> prepared = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        Path file = path.resolve(entry.getKey());
        makeFolder(file.toAbsolutePath().getParent());
        AtomicFile replacement = AtomicFile.exported(file);
        prepared.add(replacement);
        replacement.prepare(entry.getValue());
      }
      for (AtomicFile replacement : prepared) {
        replacement.commit();
      }
    } finally {
      for (AtomicFile replacement : prepared) {
        replacement.close();
      }
    }
  }

  /** Those that a killed export, or its Blender, has left. */
  private void removeDraftsIn(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".puttsmith-*")) {
      for (Path file : files) {
        if (AtomicFile.isExportDraft(file)
            && Files.isRegularFile(file, NOFOLLOW_LINKS)
            && !isSource.test(file)) {
          Files.deleteIfExists(file);
        }
      }
    }
  }

  private void removeIfEmpty(Path folder) throws IOException {
    if (folder == null || folder.equals(path) || !Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      return;
    }
    try (Stream<Path> files = Files.list(folder)) {
      if (files.findAny().isPresent()) {
        return;
      }
    }
    Files.delete(folder);
    removeIfEmpty(folder.getParent());
  }

  /** Java 17 would refuse a link to a folder. */
  private static void makeFolder(Path folder) throws IOException {
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
  }
}
