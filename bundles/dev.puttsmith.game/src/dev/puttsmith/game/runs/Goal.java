package dev.puttsmith.game.runs;

/** A statistic that must reach a value: at least it or, where lower is better, at most. */
public record Goal(Statistic statistic, int value) {}
