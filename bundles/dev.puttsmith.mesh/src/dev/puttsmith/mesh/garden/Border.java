package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.mesh.Dice;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Frames the patch round a hole by itself: flowers all round, shrubs behind them on three sides,
 * and trees in the far corners. Nothing tall stands on the near side, where it would hide the ball.
 */
record Border(Yard yard) {
  private static final String GROUP = "border";

  /** A longer border has larger plants, not more of them. In metres. */
  private static final double USUAL_LENGTH = 30;

  void build() {
    Bounds all = yard.hillside().bounds();
    double size = Math.max(1, Math.min(2, 2 * (all.width() + all.height()) / USUAL_LENGTH));
    Shapes shapes = new Shapes(yard.matte(GROUP), new Dice((int) (100 * all.width())));
    row(shapes, "shrubs", corners(all.grown(-0.27 * size)).subList(0, 4), size);
    row(shapes, "flowers", corners(all.grown(-0.55 * size)), 1.15 * size);
    List<String> species = List.of("apple", "birch", "cherry", "cypress", "maple");
    for (Point corner : corners(all.grown(-0.7)).subList(1, 3)) {
      if (yard.isOpen(corner, 0.7) && yard.isLawn(corner)) {
        Feature tree = Feature.of(Feature.Kind.TREE, List.of(corner));
        Trees.plant(yard, tree.withStyle(shapes.dice().oneOf(species)));
      }
    }
  }

  private void row(Shapes shapes, String style, List<Point> line, double size) {
    int planted = 0;
    for (Mark mark : Mark.along(line, 1.15 * size * Perennials.spacingOf(style))) {
      Point place = mark.aside(size * shapes.dice().between(-0.07, 0.07));
      if (yard.isOpen(place, 0.3) && yard.isLawn(place)) {
        new Perennials(shapes, size).plant(style, yard.at(place), planted++ / 3);
      }
    }
  }

  /** Clockwise from the bottom left, and back to it. */
  private static List<Point> corners(Bounds box) {
    Point first = new Point(box.left(), box.bottom());
    return List.of(
        first,
        new Point(box.left(), box.top()),
        new Point(box.right(), box.top()),
        new Point(box.right(), box.bottom()),
        first);
  }
}
