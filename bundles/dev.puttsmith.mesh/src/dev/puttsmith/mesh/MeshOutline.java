package dev.puttsmith.mesh;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * A closed line of corners, counter-clockwise seen from above. To be cut or filled it is convex.
 */
public record MeshOutline(List<Vector3> corners) {
  /** A regular polygon round the upright axis, with its first corner to the right. */
  public static MeshOutline circle(int sides, double radius, double height) {
    List<Vector3> corners = new ArrayList<>(sides);
    for (int side = 0; side < sides; side++) {
      corners.add(spoke(360.0 * side / sides).times(radius).raised(height));
    }
    return new MeshOutline(corners);
  }

  /** On the ground, from corners that go clockwise on the map. */
  static MeshOutline of(List<Point> clockwise) {
    List<Vector3> corners = new ArrayList<>();
    for (Point corner : clockwise) {
      corners.add(0, Vector3.of(corner, 0));
    }
    return new MeshOutline(corners);
  }

  /** A rectangle round the upright axis. */
  public static MeshOutline rectangle(double width, double depth, double height) {
    double x = width / 2;
    double z = depth / 2;
    return new MeshOutline(
        List.of(
            new Vector3(-x, height, z),
            new Vector3(x, height, z),
            new Vector3(x, height, -z),
            new Vector3(-x, height, -z)));
  }

  /** The level unit vector so many degrees counter-clockwise from the right. */
  public static Vector3 spoke(double degrees) {
    return new Vector3(Trig.cosDegrees(degrees), 0, -Trig.sinDegrees(degrees));
  }

  /** Counts round and round. */
  public Vector3 corner(int index) {
    return corners.get(index % corners.size());
  }

  public int size() {
    return corners.size();
  }

  public MeshOutline moved(Vector3 offset) {
    List<Vector3> moved = new ArrayList<>(size());
    for (Vector3 corner : corners) {
      moved.add(corner.plus(offset));
    }
    return new MeshOutline(moved);
  }

  /** The same corners the other way round, so that it faces down. */
  MeshOutline reversed() {
    List<Vector3> backwards = new ArrayList<>(corners);
    Collections.reverse(backwards);
    return new MeshOutline(backwards);
  }

  /** Its corners on the map, where they go clockwise. */
  List<Point> onMap() {
    return reversed().corners.stream().map(Vector3::onMap).toList();
  }

  /** The pieces that are left when a convex hole is cut round a centre, a wedge at a time. */
  List<MeshOutline> without(MeshOutline hole, Vector3 centre) {
    List<MeshOutline> pieces = new ArrayList<>();
    for (int i = 0; i < hole.size(); i++) {
      Vector3 from = hole.corner(i);
      Vector3 to = hole.corner(i + 1);
      pieces.add(leftOf(centre, from).leftOf(to, centre).leftOf(to, from));
    }
    return pieces;
  }

  public MeshOutline raised(double height) {
    return moved(Vector3.UP.times(height));
  }

  /** With each side moved inwards, or outwards when the distance is negative. */
  public MeshOutline inset(double distance) {
    List<Vector3> moved = new ArrayList<>(size());
    for (int i = 0; i < size(); i++) {
      Vector3 before = inwards(i + size() - 1);
      Vector3 after = inwards(i);
      moved.add(corner(i).plus(before.plus(after).times(distance / (1 + before.dot(after)))));
    }
    return new MeshOutline(moved);
  }

  MeshOutline within(MeshOutline other) {
    MeshOutline kept = this;
    for (int i = 0; i < other.size(); i++) {
      kept = kept.leftOf(other.corner(i), other.corner(i + 1));
    }
    return kept;
  }

  private Vector3 inwards(int side) {
    return Vector3.UP.cross(corner(side + 1).minus(corner(side))).unit();
  }

  /** What lies to the left of a line, for someone who walks along it. */
  MeshOutline leftOf(Vector3 from, Vector3 to) {
    Vector3 left = Vector3.UP.cross(to.minus(from));
    List<Vector3> kept = new ArrayList<>();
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
    return new MeshOutline(kept);
  }
}
