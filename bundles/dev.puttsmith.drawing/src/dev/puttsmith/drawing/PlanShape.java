package dev.puttsmith.drawing;

import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** One thing to paint. In a list of them, the last is on top. */
public sealed interface PlanShape {
  void paintWith(ShapePainter painter);

  /** The places may be shifted, turned and scaled evenly, but not mirrored. */
  PlanShape moved(UnaryOperator<Point> places);

  /** Empty when it has nothing to paint. */
  Optional<Bounds> bounds();

  static List<PlanShape> moved(List<PlanShape> shapes, UnaryOperator<Point> places) {
    return shapes.stream().map(shape -> shape.moved(places)).toList();
  }

  static Optional<Bounds> boundsOf(List<PlanShape> shapes) {
    return shapes.stream().flatMap(shape -> shape.bounds().stream()).reduce(Bounds::with);
  }

  private static double scaleOf(UnaryOperator<Point> places) {
    return places.apply(new Point(0, 0)).distanceTo(places.apply(new Point(1, 0)));
  }

  /** What a path encloses, by the non-zero rule. */
  record Filled(Rgba colour, PlanPath path) implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.fill(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return new Filled(colour, path.moved(places));
    }

    @Override
    public Optional<Bounds> bounds() {
      return path.bounds();
    }
  }

  /** A line along a path, with round joints, and no thinner than so many pixels at any zoom. */
  record Stroked(Rgba colour, PlanPath path, double width, int leastPixels, boolean roundEnds)
      implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.stroke(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return new Stroked(
          colour, path.moved(places), scaleOf(places) * width, leastPixels, roundEnds);
    }

    @Override
    public Optional<Bounds> bounds() {
      return path.bounds().map(box -> box.grown(width / 2));
    }
  }

  /** Upright rectangles, which a painter of pixels keeps sharp. */
  record Boxes(Rgba colour, List<Bounds> boxes) implements PlanShape {
    Filled filled() {
      return new Filled(colour, PlanPath.of(boxes.stream().map(PlanPath::around)));
    }

    @Override
    public void paintWith(ShapePainter painter) {
      painter.boxes(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return filled().moved(places);
    }

    @Override
    public Optional<Bounds> bounds() {
      return boxes.stream().reduce(Bounds::with);
    }
  }

  /** A bold character. It stays upright, however it is moved. */
  record Letter(Rgba colour, Point centre, double height, String text) implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.letter(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return new Letter(colour, places.apply(centre), scaleOf(places) * height, text);
    }

    @Override
    public Optional<Bounds> bounds() {
      return Optional.of(Bounds.around(List.of(centre)).grown(height / 2));
    }
  }

  /** The shapes of one thing, and what to call it under the pointer. */
  record Titled(String title, List<PlanShape> shapes) implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.titled(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return new Titled(title, PlanShape.moved(shapes, places));
    }

    @Override
    public Optional<Bounds> bounds() {
      return boundsOf(shapes);
    }
  }

  /** The same shapes again and again, with their origin at each of some places. */
  record Repeated(List<PlanShape> shapes, List<Point> origins) implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.repeated(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      Point shift = places.apply(new Point(0, 0));
      return new Repeated(
          PlanShape.moved(shapes, place -> places.apply(place).plus(-shift.x(), -shift.y())),
          origins.stream().map(places).toList());
    }

    @Override
    public Optional<Bounds> bounds() {
      Bounds all = Bounds.around(origins);
      return boundsOf(shapes)
          .map(
              one ->
                  new Bounds(
                      all.left() + one.left(),
                      all.top() + one.top(),
                      all.right() + one.right(),
                      all.bottom() + one.bottom()));
    }
  }

  /** A designer's picture, fitted into a square, and what stands in where it cannot be shown. */
  record Picture(String file, Point centre, double half, List<PlanShape> standIn)
      implements PlanShape {
    @Override
    public void paintWith(ShapePainter painter) {
      painter.picture(this);
    }

    @Override
    public PlanShape moved(UnaryOperator<Point> places) {
      return new Picture(
          file, places.apply(centre), scaleOf(places) * half, PlanShape.moved(standIn, places));
    }

    @Override
    public Optional<Bounds> bounds() {
      return Optional.of(
          Bounds.around(List.of(centre)).grown(half).with(boundsOf(standIn).orElseThrow()));
    }
  }
}
