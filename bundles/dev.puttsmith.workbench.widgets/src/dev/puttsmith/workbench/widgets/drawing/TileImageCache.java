package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.TileShapes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;

/** Images of the tiles at one size and in one theme, each drawn once, when it is first needed. */
public final class TileImageCache implements AutoCloseable {
  private record Key(int glyph, Optional<OwnTile> own, boolean mownAgainst) {}

  private final Map<Key, Image> pictures = new HashMap<>();
  private final int size;
  private final Color paper;
  private final ColourTable colours;
  private final Color turf;
  private final Color turfMownAgainst;

  /**
   * Makes an empty set.
   *
   * @param size the side of a tile in pixels
   * @param paper what shows through the void
   */
  public TileImageCache(int size, Color paper, Theme theme) {
    this.size = size;
    this.paper = paper;
    colours = ColourTable.forScreen(theme);
    TileShapes green = new TileShapes(Tile.GREEN.glyph(), Optional.empty(), colours);
    turf = TileColours.colour(green.floor(false).rgb());
    turfMownAgainst = TileColours.colour(green.floor(true).rgb());
  }

  public int size() {
    return size;
  }

  public Color paper() {
    return paper;
  }

  public Theme theme() {
    return colours.theme();
  }

  /** The picture of any glyph, known or not, as it would look in this cell of a map. */
  public Image of(int glyph, TileMap map, Cell cell) {
    return pictures.computeIfAbsent(
        new Key(glyph, map.ownTile(glyph), TileShapes.isMownAgainst(cell)), this::draw);
  }

  /** That of a tile which need not have a glyph. */
  public Image of(OwnTile tile) {
    return pictures.computeIfAbsent(new Key(tile.glyph(), Optional.of(tile), false), this::draw);
  }

  ColourTable colours() {
    return colours;
  }

  /** All there is to the picture of a green cell. */
  Color turfOf(Cell cell) {
    return TileShapes.isMownAgainst(cell) ? turfMownAgainst : turf;
  }

  private Image draw(Key key) {
    List<PlanShape> shapes = new TileShapes(key.glyph, key.own, colours).picture(key.mownAgainst);
    return Draw2dPainter.image(size, paper, shapes, new Bounds(0, 0, 0, 0), size);
  }

  @Override
  public void close() {
    pictures.values().forEach(Image::dispose);
    pictures.clear();
  }
}
