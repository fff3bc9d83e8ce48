package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;

/** A quarter turn or a reflection of a rectangle, and of all that is on it. */
public enum Turn {
  CLOCKWISE("Rotate clockwise"),
  ANTICLOCKWISE("Rotate anticlockwise"),
  LEFT_TO_RIGHT("Mirror left to right"),
  TOP_TO_BOTTOM("Mirror top to bottom");

  private final String label;

  Turn(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }

  /** Where a place in a map of this size is in the turned map. */
  Point of(Point place, TileMap map) {
    double fromRight = Numbers.tidy(map.width() - 1 - place.x());
    double fromBottom = Numbers.tidy(map.height() - 1 - place.y());
    return switch (this) {
      case CLOCKWISE -> new Point(fromBottom, place.x());
      case ANTICLOCKWISE -> new Point(place.y(), fromRight);
      case LEFT_TO_RIGHT -> new Point(fromRight, place.y());
      case TOP_TO_BOTTOM -> new Point(place.x(), fromBottom);
    };
  }

  Cell of(Cell cell, TileMap map) {
    Point turned = of(new Point(cell.column(), cell.row()), map);
    return Cell.at(turned.x(), turned.y());
  }

  /** What becomes of a direction, in degrees clockwise from straight up the map. */
  double ofBearing(double bearing) {
    return Numbers.degrees(
        switch (this) {
          case CLOCKWISE -> bearing + 90;
          case ANTICLOCKWISE -> bearing - 90;
          case LEFT_TO_RIGHT -> -bearing;
          case TOP_TO_BOTTOM -> 180 - bearing;
        });
  }

  Tile of(Tile tile) {
    return tile.rising()
        .map(rising -> Direction.values()[(int) ofBearing(90 * rising.ordinal()) / 90])
        .map(Tile::ramp)
        .orElse(tile);
  }

  TileMap of(TileMap map) {
    boolean quarter = this == CLOCKWISE || this == ANTICLOCKWISE;
    Area size = quarter ? new Area(0, 0, map.height(), map.width()) : Area.of(map);
    Easel easel = new Easel(Easel.weave(size, cell -> Tile.GREEN.glyph()));
    for (Cell cell : map.cells()) {
      int glyph = map.glyphAt(cell);
      easel.write(of(cell, map), Tile.of(glyph).map(tile -> (int) of(tile).glyph()).orElse(glyph));
    }
    return easel.map();
  }

  Device of(Device device, TileMap map) {
    return onTheSpot(device).movedTo(of(device.at(), map));
  }

  /**
   * Turns a device about its own centre. A gate's angle says which way it sets off as well as how
   * it lies, so a mirrored one gets 180 degrees, not 0, and moves as the other's mirror image.
   */
  public Device onTheSpot(Device device) {
    return device.accept(
        new Device.Visitor<Device>() {
          @Override
          public Device gate(Gate gate) {
            return Gates.withAngle(gate, Numbers.degrees(ofBearing(gate.angle() + 90) - 90));
          }
        });
  }
}
