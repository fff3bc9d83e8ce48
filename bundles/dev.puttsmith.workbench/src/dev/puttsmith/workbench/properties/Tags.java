package dev.puttsmith.workbench.properties;

import dev.puttsmith.dsl.Starter;
import dev.puttsmith.workbench.plan.editing.Refusal;
import java.util.List;
import java.util.stream.Stream;

/** A piece's tags, as they are typed into a field. */
public final class Tags {
  private Tags() {}

  public static String text(List<String> tags) {
    return String.join(", ", tags);
  }

  /** Commas or spaces set them apart, and one that is given twice counts once. */
  public static List<String> in(String given) throws Refusal {
    List<String> tags =
        Stream.of(given.split("[\\s,]+")).filter(tag -> !tag.isEmpty()).distinct().toList();
    for (String tag : tags) {
      if (!Starter.isName(tag)) {
        throw new Refusal("'" + tag + "' cannot be a tag: use letters and digits, a letter first");
      }
    }
    return tags;
  }
}
