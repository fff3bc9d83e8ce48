package dev.puttsmith.exchange;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of an export, complete in memory before any of them touches the disk. */
public final class Parcel {
  /** No step of a name can lead up, or be taken for an option, a drive or a hidden file. */
  private static final Pattern STEP = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");

  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /**
   * Adds a file.
   *
   * @param name below the export's folder, with '/' between its steps; {@link FileNames} makes a
   *     step from a user's text
   */
  public Parcel with(String name, byte[] content) {
    if (!Stream.of(name.split("/", -1)).allMatch(STEP.asMatchPredicate())) {
      throw new IllegalArgumentException("Not a name for an exported file: " + name);
    }
    files.put(name, content);
    return this;
  }

  public Parcel with(String name, String text) {
    return with(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /** By name, in the order in which they were added. */
  public Map<String, byte[]> files() {
    return Collections.unmodifiableMap(files);
  }

  /**
   * Makes the folder if need be, and leaves other files in it alone. Every file is written in full
   * before the first is replaced, so a failure leaves the previous export whole.
   *
   * @return the files written
   */
  public List<Path> writeTo(Path folder) throws IOException {
    List<AtomicFile> prepared = new ArrayList<>();
    try {
      for (Map.Entry<String, byte[]> entry : files.entrySet()) {
        Path file = folder.resolve(entry.getKey());
        makeFolder(file.toAbsolutePath().getParent(), folder);
        AtomicFile replacement = new AtomicFile(file);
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
    return files.keySet().stream().map(folder::resolve).toList();
  }

  private static void makeFolder(Path inner, Path top) throws IOException {
    for (Path folder : List.of(top, inner)) {
      if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
    }
  }
}
