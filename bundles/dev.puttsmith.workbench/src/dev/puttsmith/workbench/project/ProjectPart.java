package dev.puttsmith.workbench.project;

/** The Project part. */
public final class ProjectPart {}
