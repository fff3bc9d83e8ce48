package dev.puttsmith.workbench.course;

/** The Course part. */
public final class CoursePart {}
