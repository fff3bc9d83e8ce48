package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.GroundPlane;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Collects shapes into one mesh. Each is given relative to the origin, and placed by the last call
 * of {@link #at}.
 */
public final class MeshBuilder {
  private static final int FIRST_VERTICES = 96;

  private final Material material;
  private float[] positions = new float[3 * FIRST_VERTICES];
  private float[] normals = new float[3 * FIRST_VERTICES];
  private float[] colours = new float[4 * FIRST_VERTICES];
  private final List<Mesh.SurfaceRange> surfaces = new ArrayList<>();
  private String surface = "";
  private int vertices;
  private Pose pose = Pose.ORIGIN;
  private GroundPlane ground = GroundPlane.GROUND;

  public MeshBuilder(Material material) {
    this.material = material;
  }

  public MeshBuilder at(Pose place) {
    pose = place;
    return this;
  }

  public MeshBuilder at(Vector3 place) {
    return at(Pose.at(place));
  }

  /** From now on heights count from this ground. What is upright stays so. */
  MeshBuilder over(GroundPlane plane) {
    ground = plane;
    return this;
  }

  /**
   * Names the surface of all that is added meanwhile, so that exports can give it a material of its
   * own.
   */
  public void naming(String name, Runnable adding) {
    String outer = surface;
    surface = name;
    adding.run();
    surface = outer;
  }

  /** A flat convex polygon. */
  public MeshBuilder face(Colour colour, Vector3... corners) {
    for (int i = 2; i < corners.length; i++) {
      triangle(corners[0], colour, corners[i - 1], colour, corners[i], colour);
    }
    return this;
  }

  public MeshBuilder face(Colour colour, MeshOutline outline) {
    return face(colour, outline.corners().toArray(new Vector3[0]));
  }

  /** A polygon that is seen from both sides. */
  public MeshBuilder twoSidedFace(Colour colour, Vector3... corners) {
    for (int i = 2; i < corners.length; i++) {
      face(colour, corners[0], corners[i - 1], corners[i]);
      face(colour, corners[0], corners[i], corners[i - 1]);
    }
    return this;
  }

  /** A quadrilateral whose colour changes from its side {@code ab} to its side {@code cd}. */
  public MeshBuilder gradientQuad(
      Colour first, Vector3 a, Vector3 b, Colour second, Vector3 c, Vector3 d) {
    triangle(a, first, b, first, c, second);
    triangle(a, first, c, second, d, second);
    return this;
  }

  /** The surface between two outlines. It faces out when it climbs, and up when it narrows. */
  public MeshBuilder loft(Colour first, MeshOutline from, Colour second, MeshOutline to) {
    for (int i = 0; i < from.size(); i++) {
      gradientQuad(
          first, from.corner(i), from.corner(i + 1), second, to.corner(i + 1), to.corner(i));
    }
    return this;
  }

  public MeshBuilder loft(Colour colour, MeshOutline from, MeshOutline to) {
    return loft(colour, from, colour, to);
  }

  /** A shape turned on a lathe, from pairs of radius and height. */
  public MeshBuilder lathe(Colour colour, int sides, double... profile) {
    for (int i = 2; i < profile.length; i += 2) {
      loft(
          colour,
          MeshOutline.circle(sides, profile[i - 2], profile[i - 1]),
          MeshOutline.circle(sides, profile[i], profile[i + 1]));
    }
    return this;
  }

  /** A box that stands on the origin, with its top edges cut off. */
  public MeshBuilder box(Colour colour, double width, double depth, double height, double bevel) {
    return prism(colour, MeshOutline.rectangle(width, depth, 0), height, bevel);
  }

  /** The same over any outline. */
  public MeshBuilder prism(Colour colour, MeshOutline foot, double height, double bevel) {
    MeshOutline shoulder = foot.raised(height - bevel);
    MeshOutline top = foot.inset(bevel).raised(height);
    return loft(colour, foot, shoulder).loft(colour.times(1.06), shoulder, top).face(colour, top);
  }

  /** A square bar between two places. */
  public MeshBuilder beam(Colour colour, Vector3 from, Vector3 to, double thickness) {
    Vector3 way = to.minus(from).unit();
    Vector3 side =
        (Math.abs(way.y()) < 0.99 ? Vector3.UP : Vector3.NEAR)
            .cross(way)
            .unit()
            .times(thickness / 2);
    Vector3 up = way.cross(side);
    MeshOutline end =
        new MeshOutline(
            List.of(side.plus(up), up.minus(side), side.plus(up).times(-1), side.minus(up)));
    return loft(colour, end.moved(from), end.moved(to))
        .face(colour, end.moved(to))
        .face(colour, end.moved(from).reversed());
  }

  /** A triangle of a sphere round the origin, shaded as if it were curved. */
  public MeshBuilder sphereTriangle(Colour colour, Vector3 a, Vector3 b, Vector3 c) {
    vertex(a, a.unit(), colour);
    vertex(b, b.unit(), colour);
    vertex(c, c.unit(), colour);
    return this;
  }

  /** A triangle with a normal and a colour of its own at each corner. */
  public MeshBuilder smoothTriangle(Vector3[] corners, Vector3[] facing, Colour[] tints) {
    for (int i = 0; i < 3; i++) {
      vertex(corners[i], facing[i], tints[i]);
    }
    return this;
  }

  public Mesh build() {
    return new Mesh(
        material,
        Arrays.copyOf(positions, 3 * vertices),
        Arrays.copyOf(normals, 3 * vertices),
        Arrays.copyOf(colours, 4 * vertices),
        List.copyOf(surfaces),
        Optional.empty());
  }

  /** Leaves out what has no area, such as half of each side of a cone. */
  private void triangle(Vector3 a, Colour atA, Vector3 b, Colour atB, Vector3 c, Colour atC) {
    Vector3 across = b.minus(a).cross(c.minus(a));
    if (across.length() > 1e-12) {
      Vector3 normal = across.unit();
      vertex(a, normal, atA);
      vertex(b, normal, atB);
      vertex(c, normal, atC);
    }
  }

  private void vertex(Vector3 position, Vector3 normal, Colour colour) {
    if (3 * vertices == positions.length) {
      positions = Arrays.copyOf(positions, 6 * vertices);
      normals = Arrays.copyOf(normals, 6 * vertices);
      colours = Arrays.copyOf(colours, 8 * vertices);
    }
    if (!surface.isEmpty() && vertices % 3 == 0) {
      nameTriangle();
    }
    Vector3 place = pose.apply(position);
    Vector3 facing = pose.rotation().apply(normal);
    if (ground != GroundPlane.GROUND) {
      place = place.raised(ground.heightAt(place.onMap()));
      facing =
          facing.minus(new Vector3(ground.slopeX(), 0, ground.slopeY()).times(facing.y())).unit();
    }
    put(positions, place);
    put(normals, facing);
    colours[4 * vertices] = colour.red();
    colours[4 * vertices + 1] = colour.green();
    colours[4 * vertices + 2] = colour.blue();
    colours[4 * vertices + 3] = colour.alpha();
    vertices++;
  }

  private void nameTriangle() {
    int last = surfaces.size() - 1;
    boolean goesOn =
        last >= 0
            && surfaces.get(last).to() == vertices
            && surfaces.get(last).name().equals(surface);
    surfaces.add(
        new Mesh.SurfaceRange(
            surface, goesOn ? surfaces.remove(last).from() : vertices, vertices + 3));
  }

  private void put(float[] numbers, Vector3 vector) {
    numbers[3 * vertices] = (float) vector.x();
    numbers[3 * vertices + 1] = (float) vector.y();
    numbers[3 * vertices + 2] = (float) vector.z();
  }
}
