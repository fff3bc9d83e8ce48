package dev.puttsmith.workbench.preview;

/** The Preview part. */
public final class PreviewPart {}
