package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Text to put in, with the parts that the user is to fill in.
 *
 * @param stops within the text
 */
record CompletionTemplate(String text, List<Span> stops) {
  private static final Pattern STOP = Pattern.compile("«(.*?)»");

  String firstStop() {
    return stops.isEmpty() ? "" : stops.get(0).of(text);
  }

  static CompletionTemplate plain(String text) {
    return new CompletionTemplate(text, List.of());
  }

  /**
   * Reads a pattern whose stops stand in «guillemets».
   *
   * @param newLine the line end and indentation that each further line begins with
   */
  static CompletionTemplate of(String pattern, String newLine) {
    StringBuilder text = new StringBuilder();
    List<Span> stops = new ArrayList<>();
    Matcher stop = STOP.matcher(pattern.strip().replace("\n", newLine));
    while (stop.find()) {
      stop.appendReplacement(text, "$1");
      stops.add(new Span(text.length() - stop.group(1).length(), stop.group(1).length()));
    }
    return new CompletionTemplate(stop.appendTail(text).toString(), stops);
  }
}
