package dev.puttsmith.dsl;

import java.nio.file.Path;
import java.util.List;

/**
 * One undoable change to one file.
 *
 * @param label what it does, as in a menu: "Paint water"
 * @param version that of the snapshot it was computed from; it is refused on any other
 * @param replacements in the order of the text, without overlap; none when nothing changes
 * @param copies the files that the new text names, to be made before it; an undo leaves them
 */
public record FileEdit(
    String label, Path file, long version, List<Replacement> replacements, List<FileCopy> copies) {
  public FileEdit {
    replacements = List.copyOf(replacements);
    copies = List.copyOf(copies);
  }

  public FileEdit(String label, Path file, long version, List<Replacement> replacements) {
    this(label, file, version, replacements, List.of());
  }

  public String appliedTo(String text) {
    StringBuilder changed = new StringBuilder();
    int copied = 0;
    for (Replacement replacement : replacements) {
      changed.append(text, copied, replacement.span().offset()).append(replacement.text());
      copied = replacement.span().end();
    }
    return changed.append(text, copied, text.length()).toString();
  }
}
