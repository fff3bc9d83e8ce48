package dev.puttsmith.physics;

import java.util.List;

/**
 * All that is within a radius of a point, a line, or a convex polygon.
 *
 * @param core one point, the two ends of a line, or corners clockwise on the map
 */
public record ConvexShape(List<Point> core, double radius) {
  public static ConvexShape disc(Point centre, double radius) {
    return new ConvexShape(List.of(centre), radius);
  }

  /** It has round ends. */
  public static ConvexShape bar(Segment line, double thickness) {
    return new ConvexShape(List.of(line.from(), line.to()), thickness / 2);
  }

  /** Bars that lie within a wall of this thickness, and fill nearly all of it. */
  public static List<ConvexShape> bars(PathLeg line, double thickness) {
    double tolerance = line.isArc() ? thickness / 20 : 0;
    return line.chords(tolerance).stream()
        .map(chord -> bar(chord, thickness - 2 * tolerance))
        .toList();
  }

  /** One that holds all of a wall of this thickness. */
  public static ConvexShape along(PathLeg line, double thickness) {
    return line.isArc()
        ? polygon(line.bounds().corners()).grown(thickness / 2)
        : bar(line.chord(), thickness);
  }

  public static ConvexShape polygon(List<Point> corners) {
    return new ConvexShape(corners, 0);
  }

  public boolean isDisc() {
    return core.size() == 1;
  }

  public boolean isPolygon() {
    return core.size() > 2;
  }

  /** The sides of a polygon, or else the core as one line, which may have no length. */
  public List<Segment> lines() {
    return isPolygon()
        ? Segment.around(core)
        : List.of(new Segment(core.get(0), core.get(core.size() - 1)));
  }

  /** The mean of the points of its core. */
  public Point centre() {
    double x = 0;
    double y = 0;
    for (Point point : core) {
      x += point.x();
      y += point.y();
    }
    return new Point(x / core.size(), y / core.size());
  }

  public Bounds bounds() {
    return Bounds.around(core).grown(radius);
  }

  public ConvexShape grown(double by) {
    return new ConvexShape(core, radius + by);
  }

  public boolean contains(Point place) {
    return isPolygon() && lines().stream().allMatch(side -> side.inFrontBy(place) > 0)
        || lines().stream().anyMatch(line -> line.distanceTo(place) <= radius);
  }

  /** From its edge; less than 0 inside. */
  public double distanceTo(Point place) {
    double nearest = Double.POSITIVE_INFINITY;
    boolean inCore = isPolygon();
    for (Segment line : lines()) {
      nearest = Math.min(nearest, line.distanceTo(place));
      inCore = inCore && line.inFrontBy(place) > 0;
    }
    return (inCore ? -nearest : nearest) - radius;
  }
}
