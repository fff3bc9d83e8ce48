package dev.puttsmith.mesh;

/** An sRGB colour with channels from 0 to 1. */
public record Colour(float red, float green, float blue) {}
