package dev.puttsmith.solver.suggest;

import dev.puttsmith.game.Hole;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A hole after some small changes.
 *
 * @param steps in the order in which they were made
 */
record HoleEdit(Hole hole, List<Step> steps) {
  /** What a change does. Suggestions differ in these. */
  enum Kind {
    CUP(true),
    TEE(true),
    BLOCK(false),
    SAND(false),
    BUMPER(false),
    BANK(false),
    REMOVAL(false),
    MOVE(true),
    TUNING(true);

    /** Whether one thing goes and another comes. */
    final boolean replaces;

    Kind(boolean replaces) {
      this.replaces = replaces;
    }
  }

  /**
   * One change.
   *
   * @param size 1 for the least, and more for one that a designer would notice more
   */
  record Step(Kind kind, String title, double size) {}

  HoleEdit then(Step step, Hole changed) {
    return new HoleEdit(changed, Stream.concat(steps.stream(), Stream.of(step)).toList());
  }

  double size() {
    return steps.stream().mapToDouble(Step::size).sum();
  }

  Kind lastKind() {
    return steps.get(steps.size() - 1).kind();
  }

  Set<Kind> kinds() {
    return steps.stream().map(Step::kind).collect(Collectors.toSet());
  }

  boolean has(Kind kind) {
    return kinds().contains(kind);
  }

  /** "Move the cup to (1, 2), and add sand at (3, 4)". */
  String title() {
    List<String> titles = steps.stream().map(Step::title).toList();
    int last = titles.size() - 1;
    String words =
        last == 0
            ? titles.get(0)
            : String.join(", ", titles.subList(0, last)) + ", and " + titles.get(last);
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
