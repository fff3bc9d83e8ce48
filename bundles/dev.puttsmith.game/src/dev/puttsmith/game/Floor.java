package dev.puttsmith.game;

import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.physics.SurfaceOverrides;
import java.util.Optional;

/**
 * What a cell is made of, without what stands on it.
 *
 * @param tile green for those that stand on green
 * @param plane the ground that it is laid on, in the profile's unit
 */
record Floor(Tile tile, SurfaceOverrides overrides, GroundPlane plane) {
  static final Floor VOID = new Floor(Tile.VOID, SurfaceOverrides.USUAL, GroundPlane.GROUND);

  static Floor of(Hole hole, Cell cell) {
    TileMap map = hole.map();
    GroundPlane plane = hole.land().planeAt(cell).scaled(hole.scale());
    Optional<OwnTile> own = map.ownTileAt(cell);
    if (own.isPresent()) {
      return own.get().standsOnTheGround()
          ? new Floor(Tile.GREEN, SurfaceOverrides.USUAL, plane)
          : new Floor(own.get().like(), own.get().overridesOn(hole), plane);
    }
    Tile tile = map.tileAt(cell);
    return switch (tile) {
      case GREEN, TEE, CUP, BUMPER, PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          new Floor(Tile.GREEN, SurfaceOverrides.USUAL, plane);
      case VOID -> VOID;
      case BLOCK, WATER, SAND, RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          new Floor(tile, SurfaceOverrides.USUAL, plane);
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          new Floor(tile, SurfaceOverrides.USUAL, plane);
    };
  }

  /** A plain tile on the same ground. */
  Floor as(Tile other) {
    return new Floor(other, SurfaceOverrides.USUAL, plane);
  }

  boolean isBank() {
    return tile.corner().isPresent();
  }

  /** What it is along one side; a bank is block on two and green on two. */
  Floor along(Direction side) {
    if (!isBank()) {
      return this;
    }
    return as(tile.solidAt(side) ? Tile.BLOCK : Tile.GREEN);
  }
}
