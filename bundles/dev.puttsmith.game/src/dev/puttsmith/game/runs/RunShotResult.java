package dev.puttsmith.game.runs;

import dev.puttsmith.physics.ShotResult;

/**
 * A shot of a run, and what it did to the player's health.
 *
 * @param healed by pickups, or by coming back when health ran out; the cup's is in the summary
 */
public record RunShotResult(ShotResult result, int cost, int healed) {}
