package dev.puttsmith.mesh;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A closed line of corners, counter-clockwise seen from above. To be cut or filled it is convex.
 */
public record Outline(List<Vector> corners) {
  /** A regular polygon round the upright axis, with its first corner to the right. */
  public static Outline circle(int sides, double radius, double height) {
    List<Vector> corners = new ArrayList<>(sides);
    for (int side = 0; side < sides; side++) {
      corners.add(spoke(360.0 * side / sides).times(radius).raised(height));
    }
    return new Outline(corners);
  }

  /** On the ground, from corners that go clockwise on the map. */
  static Outline of(List<Point> clockwise) {
    List<Vector> corners = new ArrayList<>();
    for (Point corner : clockwise) {
      corners.add(0, Vector.of(corner, 0));
    }
    return new Outline(corners);
  }

  /** A rectangle round the upright axis. */
  public static Outline rectangle(double width, double depth, double height) {
    double x = width / 2;
    double z = depth / 2;
    return new Outline(
        List.of(
            new Vector(-x, height, z),
            new Vector(x, height, z),
            new Vector(x, height, -z),
            new Vector(-x, height, -z)));
  }

  /** The level unit vector so many degrees counter-clockwise from the right. */
  public static Vector spoke(double degrees) {
    return new Vector(Trig.cosDegrees(degrees), 0, -Trig.sinDegrees(degrees));
  }

  /** Counts round and round. */
  public Vector corner(int index) {
    return corners.get(index % corners.size());
  }

  public int size() {
    return corners.size();
  }

  public Outline moved(Vector offset) {
    List<Vector> moved = new ArrayList<>(size());
    for (Vector corner : corners) {
      moved.add(corner.plus(offset));
    }
    return new Outline(moved);
  }

  /** The same corners the other way round, so that it faces down. */
  Outline reversed() {
    List<Vector> backwards = new ArrayList<>(corners);
    Collections.reverse(backwards);
    return new Outline(backwards);
  }

  /** Its corners on the map, where they go clockwise. */
  List<Point> onMap() {
    return reversed().corners.stream().map(Vector::onMap).toList();
  }

  /** The pieces that are left when a convex hole is cut round a centre, a wedge at a time. */
  List<Outline> without(Outline hole, Vector centre) {
    List<Outline> pieces = new ArrayList<>();
    for (int i = 0; i < hole.size(); i++) {
      Vector from = hole.corner(i);
      Vector to = hole.corner(i + 1);
      pieces.add(leftOf(centre, from).leftOf(to, centre).leftOf(to, from));
    }
    return pieces;
  }

  public Outline raised(double height) {
    return moved(Vector.UP.times(height));
  }

  /** With each side moved inwards, or outwards when the distance is negative. */
  public Outline inset(double distance) {
    List<Vector> moved = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      Vector before = inwards(i + size() - 1);
      Vector after = inwards(i);
      moved.add(corner(i).plus(before.plus(after).times(distance / (1 + before.dot(after)))));
    }
    return new Outline(moved);
  }

  Outline within(Outline other) {
    Outline kept = this;
    for (int i = 0; i < other.size(); i++) {
      kept = kept.leftOf(other.corner(i), other.corner(i + 1));
    }
    return kept;
  }

  private Vector inwards(int side) {
    return Vector.UP.cross(corner(side + 1).minus(corner(side))).unit();
  }

  /** What lies to the left of a line, for someone who walks along it. */
  Outline leftOf(Vector from, Vector to) {
    Vector left = Vector.UP.cross(to.minus(from));
    List<Vector> kept = new ArrayList<>();
    for (int i = 0; i < size(); i++) {
      double here = corner(i).minus(from).dot(left);
      double next = corner(i + 1).minus(from).dot(left);
      if (here >= 0) {
        kept.add(corner(i));
      }
      if (here * next < 0) {
        kept.add(corner(i).towards(corner(i + 1), here / (here - next)));
      }
    }
    return new Outline(kept);
  }
}
