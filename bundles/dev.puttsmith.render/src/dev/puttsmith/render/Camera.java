package dev.puttsmith.render;

/** Where a hole is seen from. */
public final class Camera {}
