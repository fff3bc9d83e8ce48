package dev.puttsmith.game.runs;

/** A line of a table that a player is shown. */
public record SummaryRow(String label, String value) {}
