package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.TileMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageGcDrawer;
import org.eclipse.swt.widgets.Display;

/** Images of the tiles at one size, each drawn once, when it is first needed. */
public final class TileImageCache implements AutoCloseable {
  private record Key(int glyph, Optional<OwnTile> own, boolean mownAgainst) {}

  private final Map<Key, Image> pictures = new HashMap<>();
  private final int size;
  private final Color paper;

  /**
   * Makes an empty set.
   *
   * @param size the side of a tile in pixels
   * @param paper what shows through the void
   */
  public TileImageCache(int size, Color paper) {
    this.size = size;
    this.paper = paper;
  }

  public int size() {
    return size;
  }

  public Color paper() {
    return paper;
  }

  /** The picture of any glyph, known or not, as it would look in this cell of a map. */
  public Image of(int glyph, TileMap map, Cell cell) {
    return pictures.computeIfAbsent(
        new Key(glyph, map.ownTile(glyph), isMownAgainst(cell)), this::draw);
  }

  /** All there is to the picture of a green cell. */
  static Color turfOf(Cell cell) {
    return TilePainter.turf(isMownAgainst(cell));
  }

  private static boolean isMownAgainst(Cell cell) {
    return ((cell.column() + cell.row()) & 1) == 1;
  }

  private Image draw(Key key) {
    ImageGcDrawer drawer =
        (gc, width, height) -> {
          TilePainter art =
              new TilePainter(new UnitSquarePainter(gc, width), paper, key.mownAgainst());
          key.own().ifPresentOrElse(art::draw, () -> art.draw(key.glyph()));
        };
    return new Image(Display.getCurrent(), drawer, size, size);
  }

  @Override
  public void close() {
    pictures.values().forEach(Image::dispose);
    pictures.clear();
  }
}
