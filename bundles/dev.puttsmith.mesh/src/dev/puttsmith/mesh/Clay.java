package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.Plane;
import java.util.Arrays;
import java.util.List;

/** Collects shapes into one mesh. Each is given relative to the origin, and placed by the last call of {@link #at}. */
public final class Clay {
  private static final int FIRST_VERTICES = 96;

  private final Material material;
  private float[] positions = new float[3 * FIRST_VERTICES];
  private float[] normals = new float[3 * FIRST_VERTICES];
  private float[] colours = new float[4 * FIRST_VERTICES];
  private int vertices;
  private Pose pose = Pose.ORIGIN;
  private Plane ground = Plane.GROUND;

  public Clay(Material material) {
    this.material = material;
  }

  public Clay at(Pose place) {
    pose = place;
    return this;
  }

  public Clay at(Vector place) {
    return at(Pose.at(place));
  }

  /** From now on heights count from this ground. What is upright stays so. */
  Clay over(Plane plane) {
    ground = plane;
    return this;
  }

  /** A flat convex polygon. */
  public Clay face(Colour colour, Vector... corners) {
    for (int i = 2; i < corners.length; i++) {
      triangle(corners[0], colour, corners[i - 1], colour, corners[i], colour);
    }
    return this;
  }

  public Clay face(Colour colour, Outline outline) {
    return face(colour, outline.corners().toArray(new Vector[0]));
  }

  /** A polygon that is seen from both sides. */
  public Clay sheet(Colour colour, Vector... corners) {
    for (int i = 2; i < corners.length; i++) {
      face(colour, corners[0], corners[i - 1], corners[i]);
      face(colour, corners[0], corners[i], corners[i - 1]);
    }
    return this;
  }

  /** A quadrilateral whose colour changes from its side {@code ab} to its side {@code cd}. */
  public Clay fade(Colour first, Vector a, Vector b, Colour second, Vector c, Vector d) {
    triangle(a, first, b, first, c, second);
    triangle(a, first, c, second, d, second);
    return this;
  }

  /** The surface between two outlines. It faces out when it climbs, and up when it narrows. */
  public Clay skin(Colour first, Outline from, Colour second, Outline to) {
    for (int i = 0; i < from.size(); i++) {
      fade(first, from.corner(i), from.corner(i + 1), second, to.corner(i + 1), to.corner(i));
    }
    return this;
  }

  public Clay skin(Colour colour, Outline from, Outline to) {
    return skin(colour, from, colour, to);
  }

  /** A shape turned on a lathe, from pairs of radius and height. */
  public Clay turned(Colour colour, int sides, double... profile) {
    for (int i = 2; i < profile.length; i += 2) {
      skin(
          colour,
          Outline.circle(sides, profile[i - 2], profile[i - 1]),
          Outline.circle(sides, profile[i], profile[i + 1]));
    }
    return this;
  }

  /** A box that stands on the origin, with its top edges cut off. */
  public Clay box(Colour colour, double width, double depth, double height, double bevel) {
    return prism(colour, Outline.rectangle(width, depth, 0), height, bevel);
  }

  /** The same over any outline. */
  public Clay prism(Colour colour, Outline foot, double height, double bevel) {
    Outline shoulder = foot.raised(height - bevel);
    Outline top = foot.inset(bevel).raised(height);
    return skin(colour, foot, shoulder).skin(colour.times(1.06), shoulder, top).face(colour, top);
  }

  /** A square bar between two places. */
  public Clay beam(Colour colour, Vector from, Vector to, double thickness) {
    Vector way = to.minus(from).unit();
    Vector side =
        (Math.abs(way.y()) < 0.99 ? Vector.UP : Vector.NEAR).cross(way).unit().times(thickness / 2);
    Vector up = way.cross(side);
    Outline end =
        new Outline(
            List.of(side.plus(up), up.minus(side), side.plus(up).times(-1), side.minus(up)));
    return skin(colour, end.moved(from), end.moved(to))
        .face(colour, end.moved(to))
        .face(colour, end.moved(from).reversed());
  }

  /** A triangle of a sphere round the origin, shaded as if it were curved. */
  public Clay curved(Colour colour, Vector a, Vector b, Vector c) {
    vertex(a, a.unit(), colour);
    vertex(b, b.unit(), colour);
    vertex(c, c.unit(), colour);
    return this;
  }

  /** A triangle with a normal and a colour of its own at each corner. */
  public Clay smooth(Vector[] corners, Vector[] facing, Colour[] tints) {
    for (int i = 0; i < 3; i++) {
      vertex(corners[i], facing[i], tints[i]);
    }
    return this;
  }

  public Mesh mesh() {
    return new Mesh(
        material,
        Arrays.copyOf(positions, 3 * vertices),
        Arrays.copyOf(normals, 3 * vertices),
        Arrays.copyOf(colours, 4 * vertices));
  }

  /** Leaves out what has no area, such as half of each side of a cone. */
  private void triangle(Vector a, Colour atA, Vector b, Colour atB, Vector c, Colour atC) {
    Vector across = b.minus(a).cross(c.minus(a));
    if (across.length() > 1e-12) {
      Vector normal = across.unit();
      vertex(a, normal, atA);
      vertex(b, normal, atB);
      vertex(c, normal, atC);
    }
  }

  private void vertex(Vector position, Vector normal, Colour colour) {
    if (3 * vertices == positions.length) {
      positions = Arrays.copyOf(positions, 6 * vertices);
      normals = Arrays.copyOf(normals, 6 * vertices);
      colours = Arrays.copyOf(colours, 8 * vertices);
    }
    Vector place = pose.apply(position);
    Vector facing = pose.rotation().apply(normal);
    if (ground != Plane.GROUND) {
      place = place.raised(ground.heightAt(place.onMap()));
      facing =
          facing.minus(new Vector(ground.slopeX(), 0, ground.slopeY()).times(facing.y())).unit();
    }
    put(positions, place);
    put(normals, facing);
    colours[4 * vertices] = colour.red();
    colours[4 * vertices + 1] = colour.green();
    colours[4 * vertices + 2] = colour.blue();
    colours[4 * vertices + 3] = colour.alpha();
    vertices++;
  }

  private void put(float[] numbers, Vector vector) {
    numbers[3 * vertices] = (float) vector.x();
    numbers[3 * vertices + 1] = (float) vector.y();
    numbers[3 * vertices + 2] = (float) vector.z();
  }
}
