package dev.puttsmith.mesh;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;

/** A hole's measurements: those of its physics, and those that only the eye needs. */
record Plot(Hole hole) {
  private static final double TOY_BALL = Profile.TOY.get(Constant.BALL_RADIUS);

  double get(Constant constant) {
    return hole.physics().get(constant);
  }

  double tile() {
    return hole.scale();
  }

  /** The unit of bevels and other trim: a tile on a toy hole, and less beside a real ball. */
  double trim() {
    return Math.min(tile(), Math.max(0.3 * tile(), get(Constant.BALL_RADIUS) / TOY_BALL));
  }

  /** How far paint floats above what it is on, so that the two do not flicker. */
  double film() {
    return 0.004 * tile();
  }

  double waterLevel() {
    return -0.16 * trim();
  }

  double cupFloor() {
    return -0.42 * trim();
  }

  double lawnLevel() {
    return -0.45 * trim();
  }

  double railWidth() {
    return 0.26 * trim();
  }

  double flagHeight() {
    return 0.6 * tile() + trim();
  }

  Tile tileAt(Cell cell) {
    return hole.map().tileAt(cell);
  }

  Vector centreOf(Cell cell) {
    return Vector.of(hole.centreOf(cell), 0);
  }

  /** A pose on a cell, turned so that the far side of a shape is on this side of the cell. */
  Pose facing(Cell cell, Direction side) {
    return Pose.at(centreOf(cell)).turned(Rotation.heading(90 * side.ordinal()));
  }

  /** The course, with room for a flag at its far end. */
  Box boundsWithFlag() {
    Box bounds = bounds();
    Vector headroom = Vector.NEAR.times(-0.3 * flagHeight());
    return new Box(bounds.least().plus(headroom), bounds.greatest());
  }

  /** The map and its rails, from the lawn to the top of the rails. */
  Box bounds() {
    double margin = tile() / 2 + railWidth();
    Cell last = new Cell(Math.max(0, hole.map().width() - 1), Math.max(0, hole.map().height() - 1));
    return new Box(
        new Vector(-margin, lawnLevel(), -margin),
        centreOf(last).plus(new Vector(margin, get(Constant.RAIL_HEIGHT), margin)));
  }
}
