package dev.puttsmith.workbench.par;

/** The Par part. */
public final class ParPart {}
