package dev.puttsmith.workbench.difficulty;

/** The Difficulty part. */
public final class DifficultyPart {}
