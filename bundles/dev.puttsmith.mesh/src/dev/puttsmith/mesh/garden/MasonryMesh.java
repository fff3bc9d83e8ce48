package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.MeshOutline;
import dev.puttsmith.mesh.SurfaceNames;
import dev.puttsmith.mesh.Vector3;
import java.util.ArrayList;
import java.util.List;

/** Builds upright faces in courses of stones or of timbers. */
record MasonryMesh(OrganicShapes shapes, Bond bond) {
  /** The size and the colours of what a face is built of. */
  enum Bond {
    STONE(
        0.085,
        0.2,
        Colour.of(0xb09c78),
        Colour.of(0xa2957b),
        Colour.of(0x8d8675),
        Colour.of(0xb8a888)),
    TIMBER(0.12, 1.1, Colour.of(0x7c5a3a), Colour.of(0x6e5036), Colour.of(0x89663f)),
    GABION(0.06, 0.085, GardenColours.ROCK, Colour.of(0xb5b3ac), Colour.of(0x7f7e7b));

    private final double course;
    private final double length;
    private final List<Colour> colours;

    Bond(double course, double length, Colour... colours) {
      this.course = course;
      this.length = length;
      this.colours = List.of(colours);
    }

    double length() {
      return length;
    }
  }

  /** A taller face has larger stones. */
  private static final int MOST_COURSES = 24;

  Colour anyColour() {
    return shapes.varied(shapes.random().oneOf(bond.colours));
  }

  /** Between two corners of its top, as seen from in front, and down to a level. */
  void face(Vector3 left, Vector3 right, double foot) {
    double length = left.onMap().distanceTo(right.onMap());
    double top = Math.max(left.y(), right.y());
    double coarse = Math.max(1, (top - foot) / bond.course / MOST_COURSES);
    double course = bond.course * coarse;
    for (int row = (int) Math.floor(foot / course); length > 1e-4 && row * course < top; row++) {
      double done = 0;
      while (done < 1) {
        double stone = coarse * bond.length / length;
        double next = done + stone * shapes.random().between(done == 0 ? 0.4 : 0.7, 1.4);
        next = next > 1 - 0.3 * stone ? 1 : next;
        stone(
            left.towards(right, done),
            left.towards(right, next),
            Math.max(foot, row * course),
            (row + 1) * course);
        done = next;
      }
    }
  }

  /** A slab on top of a wall, or a tread, over corners that go anticlockwise from above. */
  void slab(double thickness, Vector3... corners) {
    MeshOutline foot = new MeshOutline(List.of(corners));
    Vector3 middle = corners[0].towards(corners[2], 0.5);
    MeshOutline top =
        new MeshOutline(
            foot.corners().stream()
                .map(corner -> corner.towards(middle, 0.07).raised(thickness))
                .toList());
    Colour colour = anyColour().times(1.06);
    shapes
        .meshBuilder()
        .naming(
            surface(),
            () ->
                shapes.meshBuilder().loft(colour.times(0.6), foot, colour, top).face(colour, top));
  }

  private void stone(Vector3 left, Vector3 right, double low, double high) {
    if (Math.max(left.y(), right.y()) <= low + 0.002) {
      return;
    }
    MeshOutline joint =
        new MeshOutline(
            List.of(
                Vector3.of(left.onMap(), Math.min(low, left.y())),
                Vector3.of(right.onMap(), Math.min(low, right.y())),
                Vector3.of(right.onMap(), Math.min(high, right.y())),
                Vector3.of(left.onMap(), Math.min(high, left.y()))));
    Vector3 along = joint.corner(1).minus(joint.corner(0));
    Vector3 out = along.cross(Vector3.UP).unit().times(shapes.random().between(0.006, 0.02));
    double side = Math.min(0.25, 0.012 / along.length());
    List<Vector3> proud = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      Vector3 beside = joint.corner(i).towards(joint.corner(i ^ 1), side);
      proud.add(
          beside
              .towards(joint.corner(3 - i).towards(joint.corner(3 - i ^ 1), side), 0.12)
              .plus(out));
    }
    Colour colour = anyColour();
    MeshOutline front = new MeshOutline(proud);
    shapes
        .meshBuilder()
        .naming(
            surface(),
            () ->
                shapes
                    .meshBuilder()
                    .loft(colour.times(0.4), joint, colour, front)
                    .face(colour, front));
  }

  private String surface() {
    return bond == Bond.TIMBER ? SurfaceNames.TIMBER : SurfaceNames.STONE;
  }
}
