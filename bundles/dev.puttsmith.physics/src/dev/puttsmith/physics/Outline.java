package dev.puttsmith.physics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** The room that a collider takes: all within a radius of a line. Only {@link Sightlines} asks. */
record Outline(Object collider, Point from, Point to, double radius) {
  static List<Outline> of(View all) {
    List<Outline> outlines = new ArrayList<>();
    for (Edge edge : all.edges) {
      outlines.add(
          new Outline(edge, new Point(edge.fromX, edge.fromY), new Point(edge.toX, edge.toY), 0));
    }
    for (Ring ring : all.rings) {
      Point centre = new Point(ring.x(), ring.y());
      outlines.add(new Outline(ring, centre, centre, ring.radius()));
    }
    for (Bar bar : all.bars) {
      double dx = bar.axisX * bar.sweepAlong;
      double dy = bar.axisY * bar.sweepAlong;
      outlines.add(
          new Outline(
              bar,
              new Point(bar.x - dx, bar.y - dy),
              new Point(bar.x + dx, bar.y + dy),
              bar.sweepAcross));
    }
    return outlines;
  }

  /** The colliders of those outlines that pass a test, in their order. */
  static View view(List<Outline> outlines, Predicate<Outline> test) {
    List<Edge> edges = new ArrayList<>();
    List<Ring> rings = new ArrayList<>();
    List<Bar> bars = new ArrayList<>();
    for (Outline outline : outlines) {
      if (!test.test(outline)) {
        continue;
      }
      if (outline.collider instanceof Edge edge) {
        edges.add(edge);
      } else if (outline.collider instanceof Ring ring) {
        rings.add(ring);
      } else {
        bars.add((Bar) outline.collider);
      }
    }
    return edges.isEmpty() && rings.isEmpty() && bars.isEmpty()
        ? View.EMPTY
        : new View(edges, rings, bars);
  }

  Bounds bounds() {
    return Bounds.around(List.of(from, to)).grown(radius);
  }

  double distanceTo(Point point) {
    Point nearest =
        collider instanceof Ring ? from : new Segment(from, to).nearestTo(point.x(), point.y());
    return nearest.distanceTo(point) - radius;
  }

  /** Whether a ball within a spread of an eye, on a heading between two, could meet it. */
  boolean isSeen(Point eye, double spread, Point first, Point last) {
    if (collider instanceof Edge edge
        && (edge.gap(eye.x(), eye.y()) < -spread || !faces(edge, first) && !faces(edge, last))) {
      return false;
    }
    double turn = Math.signum(first.x() * last.y() - first.y() * last.x());
    double margin = -(spread + radius);
    return extent(eye, -first.y() * turn, first.x() * turn) >= margin
        && extent(eye, last.y() * turn, -last.x() * turn) >= margin
        && extent(eye, first.x(), first.y()) >= margin;
  }

  private static boolean faces(Edge edge, Point heading) {
    return edge.normalX * heading.x() + edge.normalY * heading.y() < 0;
  }

  /** How far the line reaches from the eye in a direction. */
  private double extent(Point eye, double dx, double dy) {
    return Math.max(from.x() * dx + from.y() * dy, to.x() * dx + to.y() * dy)
        - (eye.x() * dx + eye.y() * dy);
  }
}
