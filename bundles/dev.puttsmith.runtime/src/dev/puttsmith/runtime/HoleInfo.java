package dev.puttsmith.runtime;

import dev.puttsmith.physics.Point3;
import java.util.List;

/**
 * What a game needs to present a hole.
 *
 * @param unit of all its lengths and speeds: "tile" or "m"
 * @param tileSize the side of a tile in that unit
 */
public record HoleInfo(
    String name,
    String title,
    String hint,
    int par,
    String unit,
    double tileSize,
    double ballRadius,
    double minSpeed,
    double maxSpeed,
    List<Point3> tees,
    List<Point3> cups) {}
