package dev.puttsmith.solver.suggest;

import dev.puttsmith.game.Hole;

/**
 * An edit that the full check has confirmed.
 *
 * @param changes how many steps it has
 * @param expected the audience's score after it
 */
public record Suggestion(String title, int changes, Hole hole, double expected) {}
