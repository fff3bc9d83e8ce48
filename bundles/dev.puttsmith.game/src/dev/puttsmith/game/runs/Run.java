package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.pieces.HoleRecipe;
import java.util.ArrayList;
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
    HoleRecipe recipe,
    Dials dials,
    List<ScheduledEncounter> meetings)
    implements RulebookEntry {

  public Run {
    meetings = List.copyOf(meetings);
  }

  /** An encounter that takes the place of the hole with this number, counted from 1. */
  public record ScheduledEncounter(int hole, Encounter encounter) {}

  public int holes() {
    return dials.count(RunDials.HOLES);
  }

  public Optional<Encounter> encounterAt(int hole) {
    for (ScheduledEncounter scheduled : meetings) {
      if (scheduled.hole() == hole) {
        return Optional.of(scheduled.encounter());
      }
    }
    return Optional.empty();
  }

  /** Lines for its card: its length and health, and where its bosses wait. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(
        NumberPhrases.count(holes(), "hole") + ", " + dials.count(RunDials.HEALTH) + " health");
    for (int hole = 1; hole <= holes(); hole++) {
      String place = " on hole " + hole;
      encounterAt(hole).ifPresent(encounter -> lines.add(encounter.rank() + place));
    }
    return lines;
  }
}
