package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Constant;
import java.util.List;

/** The rails round a course. Their faces are on the edges of tiles, where the ball meets them. */
final class Rails {
  /** A corner of the rail's cross-section, and the colour from the corner before up to it. */
  private record Moulding(double outwards, double height, Colour colour) {}

  private final Plot plot;
  private final Clay clay;
  private final List<Moulding> section;

  Rails(Plot plot, Clay clay) {
    this.plot = plot;
    this.clay = clay;
    double top = plot.get(Constant.RAIL_HEIGHT);
    double width = plot.railWidth();
    double bevel = Math.min(width / 4, top / 3);
    Colour wood = plot.paints().wood();
    double plinth = 1.25 * width;
    section =
        List.of(
            new Moulding(0, plot.waterLevel(), wood),
            new Moulding(0, top - bevel, wood.times(0.95)),
            new Moulding(bevel, top, wood.times(1.06)),
            new Moulding(width - bevel, top, wood),
            new Moulding(width, top - bevel, wood.times(1.06)),
            new Moulding(width, 0.3 * plot.lawnLevel(), wood.times(0.95)),
            new Moulding(plinth, 0.4 * plot.lawnLevel(), plot.paints().darkWood()),
            new Moulding(plinth, plot.lawnLevel(), plot.paints().darkWood().times(0.9)));
  }

  /** Lines each side of a cell at which the course ends. */
  void line(Cell cell) {
    for (Direction side : Direction.values()) {
      if (isVoid(cell.step(side))) {
        rail(cell, side);
      }
    }
  }

  private void rail(Cell cell, Direction side) {
    int leftMitre = mitre(cell, side, side.clockwise().opposite());
    int rightMitre = mitre(cell, side, side.clockwise());
    double grain = (cell.column() + cell.row()) % 2 == 0 ? 1 : 0.97;
    clay.at(plot.facing(cell, side));
    for (int i = 1; i < section.size(); i++) {
      Moulding from = section.get(i - 1);
      Moulding to = section.get(i);
      clay.face(
          to.colour().times(grain),
          end(from, -1, leftMitre),
          end(from, 1, rightMitre),
          end(to, 1, rightMitre),
          end(to, -1, leftMitre));
    }
  }

  private Vector end(Moulding moulding, int hand, int mitre) {
    double half = plot.tile() / 2;
    return new Vector(
        hand * (half + mitre * moulding.outwards()),
        moulding.height(),
        -half - moulding.outwards());
  }

  /** At one end of a rail: -1 in a corner of the void, 1 round a corner of the course, else 0. */
  private int mitre(Cell cell, Direction side, Direction end) {
    if (!isVoid(cell.step(side).step(end))) {
      return -1;
    }
    return isVoid(cell.step(end)) ? 1 : 0;
  }

  private boolean isVoid(Cell cell) {
    return plot.tileAt(cell) == Tile.VOID;
  }
}
