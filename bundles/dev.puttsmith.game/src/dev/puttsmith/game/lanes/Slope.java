package dev.puttsmith.game.lanes;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Trig;

/** Raises or tilts a rectangle of a tile map, from one corner to the opposite one. */
public record Slope(Cell from, Cell to, Dials dials) {

  public boolean covers(Cell cell) {
    return (cell.column() - from.column()) * (cell.column() - to.column()) <= 0
        && (cell.row() - from.row()) * (cell.row() - to.row()) <= 0;
  }

  /** Its ground, in tiles: at its level where a ball that goes its way first meets it. */
  public GroundPlane plane() {
    double angle = dials.get(SlopeDials.ANGLE);
    double rise = dials.get(SlopeDials.RISE);
    Point middle = new Point((from.column() + to.column()) / 2.0, (from.row() + to.row()) / 2.0);
    return GroundPlane.rising(middle, dials.get(SlopeDials.LEVEL) + rise / 2, angle, rise / run());
  }

  /** Its length the way that it rises. */
  public double run() {
    double angle = dials.get(SlopeDials.ANGLE);
    return (Math.abs(to.column() - from.column()) + 1) * Math.abs(Trig.sinDegrees(angle))
        + (Math.abs(to.row() - from.row()) + 1) * Math.abs(Trig.cosDegrees(angle));
  }

  /** The same slope, as it lies on a map that is turned. */
  public Slope turned(Orientation orientation, TileMap map) {
    return new Slope(
        orientation.of(from, map),
        orientation.of(to, map),
        orientation.of(dials, SlopeDials.ANGLE));
  }
}
