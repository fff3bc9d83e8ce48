package dev.puttsmith.workbench.widgets;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.workbench.core.InvalidEditException;
import java.util.List;
import java.util.stream.Stream;

/** A piece's tags, as they are typed into a field. */
public final class TagFieldFormat {
  private TagFieldFormat() {}

  public static String format(List<String> tags) {
    return String.join(", ", tags);
  }

  /** Commas or spaces set them apart, and one that is given twice counts once. */
  public static List<String> parse(String given) throws InvalidEditException {
    List<String> tags =
        Stream.of(given.split("[\\s,]+")).filter(tag -> !tag.isEmpty()).distinct().toList();
    for (String tag : tags) {
      if (!StarterText.isName(tag)) {
        throw new InvalidEditException(
            "'" + tag + "' cannot be a tag: use letters and digits, a letter first");
      }
    }
    return tags;
  }
}
