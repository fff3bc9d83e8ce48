package dev.puttsmith.exchange;

import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The files of an export, complete in memory before any of them touches the disk. */
public final class ExportFiles {
  /** No step of a name can lead up, or be taken for an option, a drive or a hidden file. */
  private static final Pattern STEP = Pattern.compile("[\\p{L}\\p{N}_][\\p{L}\\p{M}\\p{N}_.-]*");

  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Set<String> warnings = new LinkedHashSet<>();
  private final Set<String> reserved = new LinkedHashSet<>();

  /**
   * Adds a file.
   *
   * @param name below the export's folder, with '/' between its steps; {@link ExportFileNames}
   *     makes a step from a user's text
   */
  public ExportFiles with(String name, byte[] content) {
    files.put(checked(name), content);
    return this;
  }

  public ExportFiles with(String name, String text) {
    return with(name, text.getBytes(StandardCharsets.UTF_8));
  }

  /** By name, in the order in which they were added. */
  public Map<String, byte[]> files() {
    return Collections.unmodifiableMap(files);
  }

  /** Names a file that an exported script writes later, so that no export removes it. */
  public ExportFiles reserving(String name) {
    reserved.add(checked(name));
    return this;
  }

  /** Tells the user, in a sentence, of something that this format had to leave out. */
  public ExportFiles warning(String sentence) {
    warnings.add(sentence);
    return this;
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  Set<String> reserved() {
    return Collections.unmodifiableSet(reserved);
  }

  static boolean isName(String name) {
    return Stream.of(name.split("/", -1)).allMatch(STEP.asMatchPredicate());
  }

  private static String checked(String name) {
    if (!isName(name)) {
      throw new IllegalArgumentException("Not a name for an exported file: " + name);
    }
    return name;
  }
}
