package dev.puttsmith.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Stream;

/** The drawing of a slope of a map: a translucent tint, with arrows uphill as on a ramp. */
record SlopeShapes(Hole hole, Slope slope) {
  private static final Rgba VEIL = Rgba.WHITE.withAlpha(45);
  private static final Rgba MARK = Rgba.WHITE.withAlpha(190);

  /** Along either side of a slope, however large it is. */
  private static final int MOST_ARROWS = 16;

  List<PlanShape> all() {
    Bounds cells = cells();
    ShapeBuilder shapes =
        new ShapeBuilder().outlined(VEIL, MARK, PlanPath.around(cells.grown(0.5)));
    double uphill = slope.dials().get(SlopeDials.ANGLE) + (rise() < 0 ? 180 : 0);
    int step = 1 + (int) Math.max(cells.width(), cells.height()) / MOST_ARROWS;
    for (int row = (int) cells.top(); rise() != 0 && row <= cells.bottom(); row += step) {
      for (int column = (int) cells.left(); column <= cells.right(); column += step) {
        Cell cell = new Cell(column, row);
        if (hole.map().tileAt(cell) == Tile.GREEN
            && hole.land().planeAt(cell).equals(slope.plane())) {
          shapes.arrowhead(MARK, new Point(column, row), uphill, 0.16);
        }
      }
    }
    return shapes.build();
  }

  /** Its heights, in its top left corner. */
  PlanCaption caption() {
    double level = slope.dials().get(SlopeDials.LEVEL);
    Bounds cells = cells();
    return new PlanCaption(
        ColourTable.DARK.withAlpha(200),
        new Point(cells.left() + Math.min(0.5, cells.width()), cells.top() - 0.28),
        text(level) + (rise() == 0 ? "" : " → " + text(level + rise())));
  }

  private double rise() {
    return slope.dials().get(Section.RISE);
  }

  private Bounds cells() {
    return Bounds.around(
        Stream.of(slope.from(), slope.to())
            .map(cell -> new Point(cell.column(), cell.row()))
            .toList());
  }

  private static String text(double height) {
    return BigDecimal.valueOf(Math.round(height * 1000), 3).stripTrailingZeros().toPlainString();
  }
}
