package dev.puttsmith.game;

/**
 * A device with a name and numbers of its own, to place in many holes.
 *
 * @param device standing at (0, 0)
 */
public record Preset(String name, String title, Device device) {}
