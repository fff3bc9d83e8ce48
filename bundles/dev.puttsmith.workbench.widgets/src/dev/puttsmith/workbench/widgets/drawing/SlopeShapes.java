package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Caption;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Line;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.graphics.Color;

/**
 * The drawing of a map's slopes: a translucent tint with its heights, and arrows uphill as on a
 * ramp.
 */
final class SlopeShapes {
  private static final Color VEIL = new Color(255, 255, 255, 45);
  private static final Color MARK = new Color(255, 255, 255, 190);
  private static final Color CARD = new Color(38, 48, 44, 200);

  /** Along either side of a slope, however large it is. */
  private static final int MOST_ARROWS = 16;

  private SlopeShapes() {}

  static List<PlanShape> of(Hole hole) {
    List<PlanShape> shapes = new ArrayList<>();
    for (Slope slope : hole.land().slopes()) {
      Bounds cells =
          Bounds.around(
              List.of(
                  new Point(slope.from().column(), slope.from().row()),
                  new Point(slope.to().column(), slope.to().row())));
      List<Point> corners =
          new Point(cells.left(), cells.top())
              .oblong(0, -0.5 - cells.height(), 0.5, -0.5, cells.width() + 0.5);
      shapes.add(new Polygon(VEIL, corners));
      shapes.add(new Line(MARK, corners, true, 0, 1));
      double level = slope.dials().get(Slope.LEVEL);
      double rise = slope.dials().get(Section.RISE);
      if (rise != 0) {
        arrows(hole, slope, cells, shapes);
      }
      String heights = text(level) + (rise == 0 ? "" : " → " + text(level + rise));
      shapes.add(
          new Caption(
              CARD,
              new Point(cells.left() + Math.min(0.5, cells.width()), cells.top() - 0.28),
              heights));
    }
    return shapes;
  }

  private static void arrows(Hole hole, Slope slope, Bounds cells, List<PlanShape> shapes) {
    double uphill =
        slope.dials().get(Slope.ANGLE) + (slope.dials().get(Section.RISE) < 0 ? 180 : 0);
    int step = 1 + (int) Math.max(cells.width(), cells.height()) / MOST_ARROWS;
    for (int row = (int) cells.top(); row <= cells.bottom(); row += step) {
      for (int column = (int) cells.left(); column <= cells.right(); column += step) {
        Cell cell = new Cell(column, row);
        if (hole.map().tileAt(cell) == Tile.GREEN
            && hole.land().planeAt(cell).equals(slope.plane())) {
          shapes.add(Polygon.arrowhead(MARK, new Point(column, row), uphill, 0.16));
        }
      }
    }
  }

  private static String text(double height) {
    return BigDecimal.valueOf(Math.round(height * 1000), 3).stripTrailingZeros().toPlainString();
  }
}
