package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import java.util.List;
import java.util.Optional;

/**
 * A golfer or a club.
 *
 * @param effects of {@link EffectsDials#DIALS}
 * @param unlock empty when it is there from the start
 */
public record Gear(
    String name, String title, String description, Dials effects, Optional<StatisticGoal> unlock)
    implements RulebookEntry {
  @Override
  public Dials dials() {
    return effects;
  }

  /** A line for each effect, or one that says that there is none. */
  public List<String> lines() {
    List<String> lines = GearEffects.describe(effects);
    return lines.isEmpty() ? List.of("No modifiers") : lines;
  }
}
