package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import java.util.Optional;

/**
 * A golfer or a club.
 *
 * @param effects of {@link Effects#ALL}
 * @param unlock empty when it is there from the start
 */
public record Gear(
    String name, String title, String description, Dials effects, Optional<Goal> unlock) {}
