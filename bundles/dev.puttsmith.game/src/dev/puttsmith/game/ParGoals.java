package dev.puttsmith.game;

import java.util.List;

/**
 * For whom a hole is made, and how it is meant to play for them.
 *
 * @param audience the player whose score suggests par
 * @param limits those of {@link ParGoalsDials} that are stated
 * @param through the names of the devices and zones that every route must use
 */
public record ParGoals(Player audience, Dials limits, List<String> through) {
  public static final ParGoals NONE = of(Player.REGULAR);

  public ParGoals {
    through = List.copyOf(through);
  }

  /** An audience, and no goal. */
  public static ParGoals of(Player audience) {
    return new ParGoals(audience, Dials.NONE, List.of());
  }

  public boolean isStated() {
    return !limits.stated().isEmpty() || !through.isEmpty();
  }

  public ParGoals withLimits(Dials newLimits) {
    return new ParGoals(audience, newLimits, through);
  }
}
