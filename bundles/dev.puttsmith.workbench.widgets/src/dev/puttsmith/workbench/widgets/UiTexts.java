package dev.puttsmith.workbench.widgets;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** Text formatting that several parts of the window share. */
public final class UiTexts {
  private UiTexts() {}

  /** Text for a label or a menu item, where SWT would take an ampersand for a mnemonic. */
  public static String literal(String text) {
    return text.replace("&", "&&");
  }

  /** The last name of a path; the root of a disk has none, and stands for itself. */
  public static String nameOf(Path path) {
    return Objects.requireNonNullElse(path.getFileName(), path).toString();
  }

  /** A path from a folder when it is below it, and otherwise in full. */
  public static String from(Path folder, Path path) {
    boolean below = path.startsWith(folder) && !path.equals(folder);
    return (below ? folder.relativize(path) : path).toString();
  }

  /** A keyword as a label: "holesCompleted" gives "Holes completed". */
  public static String capitalised(String keyword) {
    String words = keyword.replaceAll("(?<=\\p{Ll})(?=\\p{Lu})", " ").toLowerCase(Locale.ROOT);
    return words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
  }
}
