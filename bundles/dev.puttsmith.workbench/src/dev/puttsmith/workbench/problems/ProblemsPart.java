package dev.puttsmith.workbench.problems;

/** The Problems part. */
public final class ProblemsPart {}
