package dev.puttsmith.physics;

import java.util.List;

/**
 * A flat, convex piece of ground.
 *
 * @param outline its corners, clockwise on the map
 * @param height its height at the first corner
 * @param slopeX how much it rises for each unit to the right
 * @param slopeY how much it rises for each unit down the map
 * @param roof the convex, clockwise outline of a roof that is too low to play under, which may
 *     reach beyond it; no corners if it has none
 */
public record Facet(
    List<Point> outline,
    Surface surface,
    double height,
    double slopeX,
    double slopeY,
    SurfaceOverrides overrides,
    List<Point> roof) {
  public Facet {
    outline = List.copyOf(outline);
    roof = List.copyOf(roof);
  }

  public Facet(
      List<Point> outline,
      Surface surface,
      double height,
      double slopeX,
      double slopeY,
      SurfaceOverrides overrides) {
    this(outline, surface, height, slopeX, slopeY, overrides, List.of());
  }

  public Facet(List<Point> outline, Surface surface, double height, double slopeX, double slopeY) {
    this(outline, surface, height, slopeX, slopeY, SurfaceOverrides.USUAL);
  }

  public double heightAt(double x, double y) {
    Point origin = outline.get(0);
    return height + slopeX * (x - origin.x()) + slopeY * (y - origin.y());
  }

  /** The mean of its corners. */
  public Point middle() {
    double x = 0;
    double y = 0;
    for (Point corner : outline) {
      x += corner.x();
      y += corner.y();
    }
    return new Point(x / outline.size(), y / outline.size());
  }

  public boolean sloped() {
    return slopeX != 0 || slopeY != 0;
  }
}
