package dev.puttsmith.game;

import java.util.ArrayList;
import java.util.List;
import java.util.StringTokenizer;

/** Splits text without {@link String#split}, which would bring a regex engine into the browser. */
public final class TextSplitter {
  private TextSplitter() {}

  /** What stands between any of these characters. None is empty. */
  public static List<String> of(String text, String separators) {
    List<String> tokens = new ArrayList<>();
    StringTokenizer rest = new StringTokenizer(text, separators);
    while (rest.hasMoreTokens()) {
      tokens.add(rest.nextToken());
    }
    return List.copyOf(tokens);
  }
}
