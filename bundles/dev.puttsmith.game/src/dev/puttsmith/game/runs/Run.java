package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.pieces.Recipe;
import java.util.List;
import java.util.Optional;

/**
 * A row of generated holes, played on one store of health.
 *
 * @param after the name of the run that must be won first
 */
public record Run(
    String name,
    String title,
    String description,
    Optional<String> after,
    Recipe recipe,
    Dials dials,
    List<Meeting> meetings) {
  public static final Dial HOLES =
      new Dial("holes", Dial.Kind.COUNT, 1, 99, 9, "How many holes it has");
  public static final Dial HEALTH =
      new Dial("health", Dial.Kind.COUNT, 1, 1000, 20, "Health at the start, and at most");
  public static final List<Dial> DIALS = List.of(HOLES, HEALTH);

  public Run {
    meetings = List.copyOf(meetings);
  }

  /** An encounter that takes the place of the hole with this number, counted from 1. */
  public record Meeting(int hole, Encounter encounter) {}

  public int holes() {
    return dials.count(HOLES);
  }
}
