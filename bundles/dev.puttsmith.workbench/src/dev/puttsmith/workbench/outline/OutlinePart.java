package dev.puttsmith.workbench.outline;

/** The Outline part. */
public final class OutlinePart {}
