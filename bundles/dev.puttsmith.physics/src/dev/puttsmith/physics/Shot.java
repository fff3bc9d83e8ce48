package dev.puttsmith.physics;

/**
 * All that decides what a stroke does.
 *
 * @param angle degrees clockwise from straight up the map
 * @param time the clock of the moving parts at the stroke, in seconds
 */
public record Shot(Point from, double angle, double speed, double time) {}
