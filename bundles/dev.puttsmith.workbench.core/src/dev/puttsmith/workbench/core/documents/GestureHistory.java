package dev.puttsmith.workbench.core.documents;

import dev.puttsmith.workbench.core.ShownHole;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The holes before and after a document's latest gestures, by the text that goes with each. An undo
 * or a redo that comes to such a text can be shown, and built on, before it is parsed.
 */
final class GestureHistory {
  /** Each may keep a snapshot alive. */
  private static final int MOST_KEPT = 32;

  private final Map<String, ShownHole> byText = new LinkedHashMap<>(MOST_KEPT, 1, true);

  void put(String text, ShownHole hole) {
    byText.put(text, hole);
    if (byText.size() > MOST_KEPT) {
      byText.remove(byText.keySet().iterator().next());
    }
  }

  Optional<ShownHole> of(String text) {
    return Optional.ofNullable(byText.get(text));
  }
}
