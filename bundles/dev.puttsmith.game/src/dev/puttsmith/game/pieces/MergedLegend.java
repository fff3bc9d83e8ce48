package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The glyphs of a map that is made of several, whose files may define one glyph differently. */
final class MergedLegend {
  private static final String SPARE = "abcdefghijklmnorstuwxyABCDEGIKMNRTUVWXYZ0123456789";

  /** Beyond the spare glyphs come the Greek letters. */
  private static final int MORE = 0x3b1;

  private final List<Integer> builtIn = new ArrayList<>();
  private final List<OwnTile> met = new ArrayList<>();
  private final List<OwnTile> written = new ArrayList<>();

  MergedLegend(List<TileMap> maps) {
    for (Tile tile : Tile.values()) {
      builtIn.add((int) tile.glyph());
    }
    for (TileMap map : maps) {
      for (Cell cell : map.cells()) {
        map.ownTileAt(cell).filter(tile -> !met.contains(tile)).ifPresent(this::add);
      }
    }
  }

  /** Those that the maps use, each under a glyph that is its alone. */
  List<OwnTile> ownTiles() {
    return written;
  }

  int glyphAt(TileMap map, Cell cell) {
    Optional<OwnTile> own = map.ownTileAt(cell);
    return own.isPresent() ? written.get(met.indexOf(own.get())).glyph() : map.tileAt(cell).glyph();
  }

  private void add(OwnTile tile) {
    int glyph = tile.glyph();
    for (int next = 0; isTaken(glyph); next++) {
      glyph = next < SPARE.length() ? SPARE.charAt(next) : MORE + next - SPARE.length();
    }
    met.add(tile);
    written.add(tile.withGlyph(glyph));
  }

  private boolean isTaken(int glyph) {
    return builtIn.contains(glyph) || written.stream().anyMatch(tile -> tile.glyph() == glyph);
  }
}
