package dev.puttsmith.workbench.properties;

/** The Properties part. */
public final class PropertiesPart {}
