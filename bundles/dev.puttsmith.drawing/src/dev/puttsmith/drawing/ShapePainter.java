package dev.puttsmith.drawing;

import dev.puttsmith.drawing.PlanShape.Boxes;
import dev.puttsmith.drawing.PlanShape.Filled;
import dev.puttsmith.drawing.PlanShape.Letter;
import dev.puttsmith.drawing.PlanShape.Repeated;
import dev.puttsmith.drawing.PlanShape.Stroked;
import dev.puttsmith.drawing.PlanShape.Titled;
import dev.puttsmith.physics.Point;
import java.util.List;

/** Puts shapes on some medium. It need know only three of them, and may know better of the rest. */
public interface ShapePainter {
  void fill(Filled shape);

  void stroke(Stroked shape);

  void letter(Letter shape);

  default void boxes(Boxes shape) {
    fill(shape.filled());
  }

  default void titled(Titled shape) {
    paint(shape.shapes());
  }

  default void picture(PlanShape.Picture shape) {
    paint(shape.standIn());
  }

  default void repeated(Repeated shape) {
    for (Point origin : shape.origins()) {
      paint(PlanShape.moved(shape.shapes(), place -> place.plus(origin.x(), origin.y())));
    }
  }

  default void paint(List<PlanShape> shapes) {
    shapes.forEach(shape -> shape.paintWith(this));
  }
}
