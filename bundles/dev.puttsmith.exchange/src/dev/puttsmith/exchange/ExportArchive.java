package dev.puttsmith.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/** An export as one zip file, with its files at the top, as itch.io takes a game. */
final class ExportArchive {
  /**
   * Its comment is this and a checksum of its entries, by which a later export knows it for its
   * own.
   */
  private static final String MARK = "Puttsmith export ";

  /** So that the same game gives the same bytes. */
  private static final LocalDateTime DATE = LocalDateTime.of(2026, 1, 1, 0, 0);

  private ExportArchive() {}

  static void write(ExportFolder target, ExportFiles exportFiles) throws IOException {
    Path file = target.path();
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)
        && !target.forced().test(file)
        && !isOurs(file)) {
      throw new ExportConflict(
          List.of(new ExportConflict.Obstacle(file, ExportConflict.Reason.FOREIGN)));
    }
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    List<ZipEntry> entries = new ArrayList<>();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      for (Map.Entry<String, byte[]> content : exportFiles.files().entrySet()) {
        ZipEntry entry = new ZipEntry(content.getKey());
        entry.setTimeLocal(DATE);
        zip.putNextEntry(entry);
        zip.write(content.getValue());
        zip.closeEntry();
        entries.add(entry);
      }
      zip.setComment(markOf(entries.stream()));
    }
    try (AtomicFile replacement = AtomicFile.exported(file)) {
      replacement.prepare(bytes.toByteArray());
      replacement.commit();
    }
  }

  private static boolean isOurs(Path file) throws IOException {
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
      return false;
    }
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return markOf(zip.stream()).equals(zip.getComment());
    } catch (ZipException | IllegalArgumentException other) {
      return false;
    }
  }

  private static String markOf(Stream<? extends ZipEntry> entries) {
    String list =
        entries
            .map(entry -> entry.getCrc() + " " + entry.getName())
            .collect(Collectors.joining("\n"));
    return MARK + ExportManifest.checksum(list.getBytes(UTF_8));
  }
}
