package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;

/**
 * Maps metres in the world to millimetres on the paper.
 *
 * @param scale 50 for 1:50
 * @param origin where the world's (0, 0) is on the paper
 */
record PaperTransform(int scale, Point origin) {
  private static final double MILLIMETRES = 1000;

  /** At the largest usual scale, in the middle of the room that there is. */
  static PaperTransform fitting(Bounds world, Bounds room) {
    int scale =
        Math.max(scaleFor(world.width(), room.width()), scaleFor(world.height(), room.height()));
    double size = MILLIMETRES / scale;
    return new PaperTransform(
        scale,
        new Point(
            (room.left() + room.right() - size * (world.left() + world.right())) / 2,
            (room.top() + room.bottom() - size * (world.top() + world.bottom())) / 2));
  }

  /** The largest of the usual scales at which so many metres fit. */
  static int scaleFor(double metres, double millimetres) {
    for (int power = 1; ; power *= 10) {
      for (int scale :
          List.of(10 * power, 20 * power, 25 * power, 30 * power, 40 * power, 50 * power)) {
        if (MILLIMETRES * metres / scale <= millimetres) {
          return scale;
        }
      }
    }
  }

  /** The least of 1, 2, 5, 10 and so on, or their tenths and hundredths, that is at least this. */
  static double round(double least) {
    for (double power = 1; ; power *= 10) {
      for (double step : List.of(power / 100, power / 50, power / 20)) {
        if (step >= least) {
          return step;
        }
      }
    }
  }

  double length(double metres) {
    return MILLIMETRES * metres / scale;
  }

  double metres(double millimetres) {
    return millimetres * scale / MILLIMETRES;
  }

  Point place(Point world) {
    return origin.plus(length(world.x()), length(world.y()));
  }

  Point place(Point3 world) {
    return place(new Point(world.x(), world.y()));
  }

  Bounds box(Bounds world) {
    return Bounds.around(
        List.of(
            place(new Point(world.left(), world.top())),
            place(new Point(world.right(), world.bottom()))));
  }

  /** Shapes of the world, painted on the paper. */
  XmlElement painted(List<PlanShape> world, SvgPainter painter) {
    return painter.group(PlanShape.moved(world, this::place));
  }

  String through(List<Point> world) {
    return SvgElements.through(world.stream().map(this::place).toList());
  }
}
