package dev.puttsmith.physics;

/** Where the ball is; {@code z} is the height of its underside, so 0 on a flat green. */
public record Point3(double x, double y, double z) {}
