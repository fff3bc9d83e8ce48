package dev.puttsmith.acceptance.workbench;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.Optional;
import java.util.function.IntPredicate;

/**
 * Where the plan's map is, found by the rails around it.
 *
 * @param rails the box around them
 */
record PlanOnScreen(Rectangle rails, int columns, int rows) {
  private static final int RAIL = 0x96622f;

  /** The two rails add this much of a tile to the map's width and height. */
  private static final double RAILS = 2.0 / 7;

  /** Waits until a map of this shape is all in view. */
  static PlanOnScreen find(VirtualDesktop desktop, int columns, int rows) {
    return Await.value(
        "a plan of " + columns + " by " + rows,
        () ->
            railsOn(desktop.screenshot())
                .map(rails -> new PlanOnScreen(rails, columns, rows))
                .filter(plan -> Math.abs(plan.rails.width - plan.tile() * (columns + RAILS)) < 4));
  }

  /** The same for a square piece that is open at its top and bottom, in the middle of each. */
  static PlanOnScreen findPiece(
      VirtualDesktop desktop, Rectangle plan, IntPredicate opening, int side) {
    Rectangle bars =
        Await.value(
            "a piece with two openings",
            () ->
                desktop
                    .screenshot()
                    .within(plan)
                    .boundsOf(opening)
                    .filter(box -> box.height > box.width));
    return new PlanOnScreen(bars, side, side);
  }

  private static Optional<Rectangle> railsOn(Screenshot screen) {
    return screen.find(colour -> colour == RAIL).stream()
        .filter(pixel -> screen.colourAt(pixel.x + 1, pixel.y + 1) == RAIL)
        .map(pixel -> new Rectangle(pixel.x, pixel.y, 2, 2))
        .reduce(Rectangle::union);
  }

  double tile() {
    return rails.height / (rows + RAILS);
  }

  /** The pixel at a place in tiles. */
  Point at(double column, double row) {
    return new Point(
        (int) (rails.getCenterX() + (column - (columns - 1) / 2.0) * tile()),
        (int) (rails.getCenterY() + (row - (rows - 1) / 2.0) * tile()));
  }
}
