package dev.puttsmith.workbench.window;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the window is divided among its panes, by the ids of the application model. Only this is
 * remembered, not the model itself, so that it fits any later build.
 *
 * @param weights each pane's share of its row or column
 * @param inFront the parts whose tabs are in front
 */
record PaneLayout(Map<String, Integer> weights, Set<String> inFront) {
  private static final Pattern WEIGHT = Pattern.compile("([\\w.]+)=([1-9]\\d{0,5})");

  /** Reads what {@link #text} wrote. Weights count only if there is a sound one for each pane. */
  PaneLayout changedBy(String text) {
    List<String> words = List.of(text.split(" "));
    Map<String, Integer> read = new TreeMap<>();
    for (String word : words) {
      Matcher weight = WEIGHT.matcher(word);
      if (weight.matches()) {
        read.put(weight.group(1), Integer.valueOf(weight.group(2)));
      }
    }
    if (!read.keySet().equals(weights.keySet())) {
      return this;
    }
    return new PaneLayout(
        read, words.stream().filter(word -> !word.contains("=")).collect(Collectors.toSet()));
  }

  String text() {
    return Stream.concat(
            weights.entrySet().stream().map(pane -> pane.getKey() + "=" + pane.getValue()),
            inFront.stream())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}
