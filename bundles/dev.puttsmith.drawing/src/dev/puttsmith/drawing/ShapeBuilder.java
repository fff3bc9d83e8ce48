package dev.puttsmith.drawing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;

/** Collects shapes, the last on top. Lines are at least a pixel wide unless told otherwise. */
public final class ShapeBuilder {
  private final List<PlanShape> shapes = new ArrayList<>();

  public List<PlanShape> build() {
    return List.copyOf(shapes);
  }

  public ShapeBuilder add(PlanShape shape) {
    shapes.add(shape);
    return this;
  }

  public ShapeBuilder addAll(List<PlanShape> more) {
    shapes.addAll(more);
    return this;
  }

  public ShapeBuilder fill(Rgba colour, PlanPath path) {
    return path.steps().isEmpty() ? this : add(new PlanShape.Filled(colour, path));
  }

  public ShapeBuilder line(Rgba colour, PlanPath path, double width, int leastPixels) {
    return path.steps().isEmpty()
        ? this
        : add(new PlanShape.Stroked(colour, path, width, leastPixels, true));
  }

  ShapeBuilder line(Rgba colour, Point from, Point to, double width) {
    return line(colour, PlanPath.through(List.of(from, to)), width, 1);
  }

  /** A line with square ends. */
  ShapeBuilder bar(Rgba colour, Point from, Point to, double width) {
    return polygon(
        colour, from.oblong(from.angleTo(to), 0, from.distanceTo(to), -width / 2, width / 2));
  }

  ShapeBuilder outlined(Rgba colour, Rgba rim, PlanPath path) {
    return fill(colour, path).line(rim, path, 0, 1);
  }

  ShapeBuilder polygon(Rgba colour, List<Point> corners) {
    return fill(colour, PlanPath.around(corners));
  }

  ShapeBuilder disc(Rgba colour, Point centre, double radius) {
    return fill(colour, PlanPath.circle(centre, radius));
  }

  public ShapeBuilder boxes(Rgba colour, Bounds... boxes) {
    return add(new PlanShape.Boxes(colour, List.of(boxes)));
  }

  ShapeBuilder letter(Rgba colour, Point centre, double height, int character) {
    return add(new PlanShape.Letter(colour, centre, height, Character.toString(character)));
  }

  /** An arrowhead round a place, pointing along an aim. */
  ShapeBuilder arrowhead(Rgba colour, Point at, double angle, double radius) {
    return polygon(
        colour,
        List.of(
            at.towards(angle, radius, 0),
            at.towards(angle, -0.8 * radius, radius),
            at.towards(angle, -0.3 * radius, 0),
            at.towards(angle, -0.8 * radius, -radius)));
  }
}
