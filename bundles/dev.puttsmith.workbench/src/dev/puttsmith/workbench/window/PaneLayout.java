package dev.puttsmith.workbench.window;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How the windows are divided among the parts, by the ids of the application model. Only this is
 * remembered, not the model itself, so that it fits any later build.
 *
 * @param detached the windows that tabs were dragged out to
 */
record PaneLayout(Pane main, List<Detached> detached) {
  /** The stack that holds the tabs of the files. */
  static final String TEXT = "stack.text";

  private static final Pattern WEIGHT = Pattern.compile("([\\w.]+)=([1-9]\\d{0,5})");

  /**
   * A row or a column of panes, or else a stack of tabs.
   *
   * @param weight its share of its own row or column
   * @param front the tab in front; empty text for the first
   */
  record Pane(
      String id, int weight, boolean row, List<Pane> panes, List<String> tabs, String front) {
    static Pane row(int weight, Pane... panes) {
      return new Pane("", weight, true, List.of(panes), List.of(), "");
    }

    static Pane column(int weight, Pane... panes) {
      return new Pane("", weight, false, List.of(panes), List.of(), "");
    }

    static Pane stack(String id, int weight, String... tabs) {
      return new Pane(id, weight, false, List.of(), List.of(tabs), "");
    }

    Stream<Pane> andInner() {
      return Stream.concat(Stream.of(this), panes.stream().flatMap(Pane::andInner));
    }

    private boolean isSound() {
      return id != null
          && weight > 0
          && tabs != null
          && front != null
          && panes != null
          && panes.stream().allMatch(pane -> pane != null && pane.isSound());
    }

    private Pane with(Map<String, Integer> weights, List<String> inFront) {
      return new Pane(
          id,
          weights.get(id),
          row,
          panes.stream().map(pane -> pane.with(weights, inFront)).toList(),
          tabs,
          tabs.stream().filter(inFront::contains).findFirst().orElse(""));
    }
  }

  /** A window beside the main one, with its place as {@link WindowPlacement} writes it. */
  record Detached(String placement, Pane pane) {}

  Stream<Pane> panes() {
    return Stream.concat(Stream.of(main), detached.stream().map(Detached::pane))
        .flatMap(Pane::andInner);
  }

  /**
   * Reads what {@link #text} wrote, or a list of weights and tabs for these panes. A damaged text
   * changes nothing.
   */
  PaneLayout changedBy(String text) {
    if (!text.startsWith("{")) {
      return withWeights(List.of(text.split(" ")));
    }
    try {
      PaneLayout read = new Gson().fromJson(text, PaneLayout.class);
      boolean sound =
          read.main != null
              && read.main.isSound()
              && read.detached != null
              && read.detached.stream()
                  .allMatch(
                      window ->
                          window != null
                              && window.placement != null
                              && window.pane != null
                              && window.pane.isSound());
      return sound && read.panes().filter(pane -> pane.id.equals(TEXT)).count() == 1 ? read : this;
    } catch (JsonParseException damaged) {
      return this;
    }
  }

  String text() {
    return new Gson().toJson(this);
  }

  /** Weights count only if there is a sound one for each pane. */
  private PaneLayout withWeights(List<String> words) {
    Map<String, Integer> weights = new HashMap<>();
    words.stream()
        .map(WEIGHT::matcher)
        .filter(Matcher::matches)
        .forEach(weight -> weights.put(weight.group(1), Integer.valueOf(weight.group(2))));
    return weights.keySet().equals(panes().map(Pane::id).collect(Collectors.toSet()))
        ? new PaneLayout(main.with(weights, words), detached)
        : this;
  }
}
