package dev.puttsmith.exchange;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.security.DigestInputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Collectors;

/**
 * The list that an export keeps in its folder, a line for each file that it wrote. Blender's script
 * reads and extends it too, in {@code studio/output.py}.
 */
record ExportManifest(List<Entry> entries) {
  static final String FILE = ".puttsmith-export";

  /** In place of a checksum, it tells a script never to write this file. */
  static final String SOURCE = "source";

  private static final int MOST_BYTES = 16 << 20;
  private static final String HEADING =
      "# What Puttsmith exported here, and may replace or remove while it is unchanged.\n";

  /** While an export is under way, a file has one for its old and one for its new content. */
  record Entry(String format, String checksum, String name) {}

  ExportManifest {
    entries =
        entries.stream()
            .distinct()
            .sorted(Comparator.comparing(Entry::format).thenComparing(Entry::name))
            .toList();
  }

  /**
   * Skips each line that we could not have written, so damage only makes files count as others'.
   */
  static ExportManifest in(Path folder) throws IOException {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > MOST_BYTES) {
      return new ExportManifest(List.of());
    }
    return new ExportManifest(
        new String(Files.readAllBytes(file), UTF_8)
            .lines()
            .map(line -> line.split(" "))
            .filter(words -> words.length == 3 && ExportFiles.isName(words[2]))
            .map(words -> new Entry(words[0], words[1], words[2]))
            .toList());
  }

  byte[] bytes() {
    return entries.stream()
        .map(entry -> entry.format() + " " + entry.checksum() + " " + entry.name() + "\n")
        .collect(Collectors.joining("", HEADING, ""))
        .getBytes(UTF_8);
  }

  /** Case is ignored, since some file systems give a hole that was renamed so its old file. */
  boolean lists(String name, String checksum) {
    return entries.stream()
        .anyMatch(
            entry -> entry.checksum().equals(checksum) && entry.name().equalsIgnoreCase(name));
  }

  static String checksum(byte[] content) {
    return HexFormat.of().formatHex(sha256().digest(content));
  }

  static String checksum(Path file) throws IOException {
    MessageDigest digest = sha256();
    try (InputStream content = new DigestInputStream(Files.newInputStream(file), digest)) {
      content.transferTo(OutputStream.nullOutputStream());
    }
    return HexFormat.of().formatHex(digest.digest());
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException everyJavaHasIt) {
      throw new IllegalStateException(everyJavaHasIt);
    }
  }
}
