package dev.puttsmith.game.runs;

/** A mark of honour, earned once over all runs. */
public record Achievement(String name, String title, String description, Goal goal) {}
