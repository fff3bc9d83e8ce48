package dev.puttsmith.exchange.plan;

import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Maps metres in the world to millimetres on the paper.
 *
 * @param scale 50 for 1:50
 * @param origin where the world's (0, 0) is on the paper
 */
record PaperTransform(int scale, Point origin) {
  private static final double MILLIMETRES = 1000;
  private static final List<Integer> METRIC = List.of(10, 20, 25, 30, 40, 50);
  private static final List<Integer> IMPERIAL = List.of(12, 16, 24, 32, 48, 64, 96);

  /** At the largest usual scale, in the middle of the room that there is. */
  static PaperTransform fitting(Bounds world, Bounds room, MeasureSystem units) {
    int scale =
        Math.max(
            scaleFor(world.width(), room.width(), units),
            scaleFor(world.height(), room.height(), units));
    double size = MILLIMETRES / scale;
    return new PaperTransform(
        scale,
        new Point(
            (room.left() + room.right() - size * (world.left() + world.right())) / 2,
            (room.top() + room.bottom() - size * (world.top() + world.bottom())) / 2));
  }

  /** The largest of the usual scales at which so many metres fit. */
  static int scaleFor(double metres, double millimetres, MeasureSystem units) {
    for (int power = 1; ; power *= 10) {
      for (int scale : units == MeasureSystem.FEET ? IMPERIAL : METRIC) {
        if (MILLIMETRES * metres / (scale * power) <= millimetres) {
          return scale * power;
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

  Bounds box(Bounds world) {
    return Bounds.around(world.corners().stream().map(this::place).toList());
  }

  /** The width of a box above it, and its depth to its left. */
  void dimension(SheetCanvas canvas, Bounds world, double away, MeasureWriter measures) {
    List<Point> corners = box(world).corners();
    canvas
        .dimension(corners.get(0), corners.get(1), away, measures.lengthWithUnit(world.width()))
        .dimension(corners.get(3), corners.get(0), away, measures.lengthWithUnit(world.height()));
  }
}
