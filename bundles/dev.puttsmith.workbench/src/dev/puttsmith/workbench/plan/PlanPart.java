package dev.puttsmith.workbench.plan;

/** The Plan part. */
public final class PlanPart {}
