package dev.puttsmith.runtime;

/**
 * A round as it stands, with the place of its ball and the state of its hole.
 *
 * @param strokes shots and penalties
 * @param stars from 1 to 3 once the ball is holed, and 0 until then
 */
public record RoundScore(
    int strokes, int par, boolean holed, int stars, double x, double y, double z, String state) {}
