package dev.puttsmith.game;

import dev.puttsmith.physics.Feel;
import java.util.Optional;

/**
 * What a cell is made of, without what stands on it.
 *
 * @param tile green for those that stand on green
 */
record Floor(Tile tile, Feel feel) {
  static final Floor VOID = new Floor(Tile.VOID, Feel.USUAL);
  static final Floor GREEN = new Floor(Tile.GREEN, Feel.USUAL);
  static final Floor BLOCK = new Floor(Tile.BLOCK, Feel.USUAL);

  static Floor of(TileMap map, Cell cell) {
    Optional<OwnTile> own = map.ownTileAt(cell);
    if (own.isPresent()) {
      Dials dials = own.get().dials();
      return new Floor(
          own.get().like(), new Feel(dials.stated(OwnTile.FRICTION), dials.stated(OwnTile.BOUNCE)));
    }
    Tile tile = map.tileAt(cell);
    return switch (tile) {
      case GREEN, TEE, CUP, BUMPER, PURPLE_PORTAL, PURPLE_PARTNER, CYAN_PORTAL, CYAN_PARTNER ->
          GREEN;
      case BLOCK, WATER, SAND, VOID, RAMP_UP, RAMP_RIGHT, RAMP_DOWN, RAMP_LEFT ->
          new Floor(tile, Feel.USUAL);
      case BANK_TOP_LEFT, BANK_TOP_RIGHT, BANK_BOTTOM_RIGHT, BANK_BOTTOM_LEFT ->
          new Floor(tile, Feel.USUAL);
    };
  }

  boolean isBank() {
    return tile.corner().isPresent();
  }

  /** What it is along one side; a bank is block on two and green on two. */
  Floor along(Direction side) {
    if (!isBank()) {
      return this;
    }
    return tile.solidAt(side) ? BLOCK : GREEN;
  }
}
