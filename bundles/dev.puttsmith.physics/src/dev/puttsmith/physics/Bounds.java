package dev.puttsmith.physics;

import java.util.List;

/** An upright rectangle on the map. */
public record Bounds(double left, double top, double right, double bottom) {
  public static Bounds around(List<Point> points) {
    Bounds bounds = around(points.get(0).x(), points.get(0).y(), 0);
    for (Point point : points) {
      bounds = bounds.with(around(point.x(), point.y(), 0));
    }
    return bounds;
  }

  static Bounds around(double x, double y, double radius) {
    return new Bounds(x - radius, y - radius, x + radius, y + radius);
  }

  public Bounds with(Bounds other) {
    return new Bounds(
        Math.min(left, other.left),
        Math.min(top, other.top),
        Math.max(right, other.right),
        Math.max(bottom, other.bottom));
  }

  public Bounds grown(double margin) {
    return new Bounds(left - margin, top - margin, right + margin, bottom + margin);
  }

  public boolean meets(Bounds other) {
    return left <= other.right && other.left <= right && top <= other.bottom && other.top <= bottom;
  }

  /** Clockwise on the map. */
  public List<Point> corners() {
    return List.of(
        new Point(left, top),
        new Point(right, top),
        new Point(right, bottom),
        new Point(left, bottom));
  }

  public boolean contains(Point point) {
    return point.x() >= left && point.x() <= right && point.y() >= top && point.y() <= bottom;
  }

  public double width() {
    return right - left;
  }

  public double height() {
    return bottom - top;
  }
}
