package dev.puttsmith.solver;

import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Wall;
import dev.puttsmith.physics.WindmillFixture;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells from a layout alone, and not as the physics does, whether a wall parts two places. */
final class WallCrossings {
  /** A way round is looked for on a lattice, up to so many steps from its start. */
  private static final int REACH = 60;

  /** A face that no ball crosses from the front, on ground between two heights. */
  private record Face(Segment line, double low, double high) {}

  private final List<Face> faces = new ArrayList<>();
  private final double radius;

  WallCrossings(PhysicsScene scene) {
    HoleLayout layout = scene.layout();
    radius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    for (Wall wall : layout.walls()) {
      if (wall.kind() != Wall.Kind.RAMP) {
        double low = Math.min(wall.fromFoot(), wall.toFoot());
        faces.add(new Face(wall.face(), low, Math.max(wall.fromFoot(), wall.toFoot())));
      }
    }
    for (BankFixture bank : layout.all(BankFixture.class)) {
      addOn(scene, bank.centre(), List.of(bank.line().chord(), bank.line().chord().reversed()));
    }
    for (WindmillFixture windmillFixture : layout.all(WindmillFixture.class)) {
      for (List<Point> wing : windmillFixture.wings()) {
        addOn(
            scene,
            windmillFixture.centre(),
            Segment.around(wing).stream().map(Segment::reversed).toList());
      }
    }
  }

  private void addOn(PhysicsScene scene, Point centre, List<Segment> lines) {
    double height = scene.heightAt(centre);
    lines.forEach(line -> faces.add(new Face(line, height, height)));
  }

  /** Whether there is no way from one place to another on their level, not even round a bend. */
  boolean part(Point3 from, Point3 to) {
    List<Face> near = facesAt(from, to);
    Point start = flat(from);
    double step = Math.max(radius, start.distanceTo(flat(to)) / 20);
    Set<Point> seen = new HashSet<>();
    Deque<Point> open = new ArrayDeque<>(List.of(new Point(0, 0)));
    while (!open.isEmpty()) {
      Point node = open.poll();
      Point here = start.plus(step * node.x(), step * node.y());
      if (!crosses(near, here, flat(to))) {
        return false;
      }
      for (Point next :
          List.of(node.plus(1, 0), node.plus(-1, 0), node.plus(0, 1), node.plus(0, -1))) {
        if (Math.abs(next.x()) + Math.abs(next.y()) <= REACH
            && !seen.contains(next)
            && !crosses(near, here, start.plus(step * next.x(), step * next.y()))) {
          seen.add(next);
          open.add(next);
        }
      }
    }
    return true;
  }

  private List<Face> facesAt(Point3 from, Point3 to) {
    double low = Math.min(from.z(), to.z()) - radius;
    double high = Math.max(from.z(), to.z()) + radius;
    return faces.stream().filter(face -> face.high >= low && face.low <= high).toList();
  }

  private static boolean crosses(List<Face> faces, Point from, Point to) {
    Segment way = new Segment(from, to);
    for (Face face : faces) {
      if (side(face.line, from) > 0
          && side(face.line, to) <= 0
          && side(way, face.line.from()) * side(way, face.line.to()) <= 0) {
        return true;
      }
    }
    return false;
  }

  /** Above 0 in front of a line. */
  private static double side(Segment line, Point place) {
    return (line.to().x() - line.from().x()) * (place.y() - line.from().y())
        - (line.to().y() - line.from().y()) * (place.x() - line.from().x());
  }

  static Point flat(Point3 place) {
    return new Point(place.x(), place.y());
  }
}
