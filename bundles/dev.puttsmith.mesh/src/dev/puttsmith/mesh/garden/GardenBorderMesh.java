package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * Frames the patch round a hole by itself: flowers all round, shrubs behind them on three sides,
 * and trees in the far corners. Nothing tall stands on the near side, where it would hide the ball.
 */
record GardenBorderMesh(LandscapeBuilder landscape) {
  private static final String GROUP = "border";

  /** A longer border has larger plants, not more of them. In metres. */
  private static final double USUAL_LENGTH = 30;

  void build() {
    Bounds all = landscape.terrain().bounds();
    double size = Math.max(1, Math.min(2, 2 * (all.width() + all.height()) / USUAL_LENGTH));
    OrganicShapes shapes = landscape.shapes(GROUP, (int) (100 * all.width()));
    row(shapes, "shrubs", corners(all.grown(-0.27 * size)).subList(0, 4), size);
    row(shapes, "flowers", corners(all.grown(-0.55 * size)), 1.15 * size);
    List<String> species = List.of("apple", "birch", "cherry", "cypress", "maple");
    for (Point corner : corners(all.grown(-0.7)).subList(1, 3)) {
      if (landscape.isOpen(corner, 0.7) && landscape.isLawn(corner)) {
        Feature tree = Feature.of(FeatureKind.TREE, List.of(corner));
        GardenTreeMesh.plant(landscape, tree.withStyle(shapes.random().oneOf(species)));
      }
    }
  }

  private void row(OrganicShapes shapes, String style, List<Point> line, double size) {
    int planted = 0;
    for (LineSample mark : LineSample.along(line, 1.3 * size * BedPlantMesh.spacingOf(style))) {
      Point place = mark.aside(size * shapes.random().between(-0.07, 0.07));
      if (landscape.isOpen(place, 0.3) && landscape.isLawn(place)) {
        new BedPlantMesh(shapes, size).plant(style, landscape.at(place), planted++ / 3);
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
