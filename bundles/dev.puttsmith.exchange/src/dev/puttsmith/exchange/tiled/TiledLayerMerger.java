package dev.puttsmith.exchange.tiled;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;

/** Merges all the layers of a map, and the objects on them, into one grid. */
final class TiledLayerMerger {
  private static final int MOST_CELLS = 16_000_000;
  static final int MOST_OBJECTS = 5_000;
  private static final int MOST_NAMED = 12;

  /** A map has each of these once, however large it is drawn. */
  private static final List<Tile> SINGLE =
      List.of(
          Tile.TEE,
          Tile.CUP,
          Tile.PURPLE_PORTAL,
          Tile.PURPLE_PARTNER,
          Tile.CYAN_PORTAL,
          Tile.CYAN_PARTNER);

  /** Keeps sums of places within an {@code int}. */
  private static final int FARTHEST = 100_000_000;

  final List<TiledObject> objects = new ArrayList<>();
  boolean hasObjectLayer;

  private final Map<Cell, Integer> glyphs = new HashMap<>();
  private final Set<Integer> laid = new HashSet<>();
  private final Map<String, String> unmapped = new LinkedHashMap<>();
  private final Point tile;
  private final Point size;
  private final TiledNode map;
  private final ImportFileReader reader;
  private final TiledTileMapping mapping;
  private final TiledGidTable gidTable;
  private final List<String> notes;
  private Bounds bounds;
  private long cells;

  TiledLayerMerger(
      TiledNode map, ImportFileReader reader, TiledTileMapping mapping, List<String> notes) {
    this.map = map;
    this.reader = reader;
    this.mapping = mapping;
    this.notes = notes;
    tile = new Point(map.number("tilewidth", 0), map.number("tileheight", 0));
    if (tile.x() < 1 || tile.y() < 1) {
      throw map.error("does not say how large its tiles are");
    }
    size = new Point(map.number("width", 1), map.number("height", 1));
    gidTable = new TiledGidTable(map, map.children("tilesets", "tileset"), reader, mapping);
    read(map, new Point(0, 0));
    if (!unmapped.isEmpty()) {
      String named =
          unmapped.values().stream()
              .limit(MOST_NAMED)
              .collect(Collectors.joining("\n  ", "\n  ", "\n"));
      throw map.error(
          "has tiles that stand for nothing ("
              + unmapped.size()
              + " in all):"
              + named
              + "Give each a class or a 'glyph' property, or list them in a file for --tiles");
    }
    if (bounds != null && !map.flag("infinite", false)) {
      include(new Cell(0, 0));
      include(new Cell(within(size.x()) - 1, within(size.y()) - 1));
    }
  }

  /** A place on Tiled's grid, as it is on the rows, which start at the first cell with a tile. */
  Point onRows(Point place) {
    Point corner = bounds == null ? new Point(0, 0) : new Point(bounds.left(), bounds.top());
    return new Point(
        TiledObject.tidy(place.x() - corner.x()), TiledObject.tidy(place.y() - corner.y()));
  }

  /** The cells that an object stands for, with a note if they are not just what was drawn. */
  List<Cell> cellsOf(TiledObject object) {
    TiledObjectShape shape = object.shape();
    Bounds box = Bounds.around(shape.points());
    if (Math.max(box.width(), box.height()) > TileMap.LONGEST_SIDE) {
      throw object.node().error("is more than " + TileMap.LONGEST_SIDE + " tiles along a side");
    }
    count((long) shape.cost());
    List<Cell> taken = shape.cells();
    if (shape.kind() != TiledObjectShape.Kind.POINT && !shape.followsTheGrid()) {
      notes.add(
          object
              .node()
              .remark(
                  "does not follow the grid, and becomes "
                      + (taken.size() == 1 ? "one whole cell" : taken.size() + " whole cells")));
    }
    return taken;
  }

  /** Where no layer has a tile, there is void. */
  List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int row = bounds == null ? 0 : (int) bounds.top();
        bounds != null && row <= bounds.bottom();
        row++) {
      StringBuilder line = new StringBuilder();
      for (int column = (int) bounds.left(); column <= bounds.right(); column++) {
        line.appendCodePoint(glyphs.getOrDefault(new Cell(column, row), (int) Tile.VOID.glyph()));
      }
      rows.add(line.toString());
    }
    return rows;
  }

  private void read(TiledNode group, Point outer) {
    for (TiledNode layer : group.children("layers", "layer")) {
      Point offset = outer.plus(layer.number("offsetx", 0), layer.number("offsety", 0));
      switch (layer.flag("visible", true) ? layer.text("type") : "hidden") {
        case "group" -> read(layer, offset);
        case "tilelayer" -> readTiles(layer, offset);
        case "objectgroup" -> readObjects(layer, offset);
        case "hidden" -> notes.add(layer.remark("is hidden, and is left out"));
        default -> notes.add(layer.remark("has neither tiles nor objects, and is left out"));
      }
    }
  }

  private void readTiles(TiledNode layer, Point offset) {
    if (offset.x() % tile.x() != 0 || offset.y() % tile.y() != 0) {
      notes.add(layer.remark("is shifted by part of a tile, and is moved to the nearest cells"));
    }
    int covered = 0;
    for (TiledNode block :
        layer.has("chunks")
            ? layer.children("chunks", "chunk")
            : layer.has("data") ? List.of(layer) : List.<TiledNode>of()) {
      int width = within(block.number("width", 0));
      long count = (long) Math.max(0, width) * Math.max(0, within(block.number("height", 0)));
      count(count);
      int[] gids = TiledGidDecoder.of(layer, block, (int) count);
      int left = within(block.number("x", 0) + offset.x() / tile.x());
      int top = within(block.number("y", 0) + offset.y() / tile.y());
      for (int i = 0; i < gids.length; i++) {
        if (!TiledGidTable.isEmpty(gids[i])
            && lay(layer, new Cell(left + i % width, top + i / width), gids[i])) {
          covered++;
        }
      }
    }
    noteCovered(layer, covered);
  }

  private void count(long more) {
    cells += more;
    if (cells > MOST_CELLS) {
      throw map.error("has more than " + MOST_CELLS + " cells in its layers");
    }
  }

  private void noteCovered(TiledNode upper, int covered) {
    if (covered > 0) {
      notes.add(upper.remark("covers tiles other than green below it: " + covered + " in all"));
    }
  }

  private boolean lay(TiledNode layer, Cell cell, int gid) {
    TiledGidTable.Entry entry = gidTable.entry(gid);
    OptionalInt glyph = TiledGidTable.glyphOf(entry.meaning(), TiledGidTable.orientationOf(gid));
    if (glyph.isEmpty() && !entry.meaning().equals(TiledTileMapping.IGNORE)) {
      unmapped.putIfAbsent(
          entry.label(),
          entry.label()
              + ", first at ("
              + cell.column()
              + ", "
              + cell.row()
              + ") of "
              + layer.place());
    }
    return glyph.isPresent() && put(cell, glyph.getAsInt());
  }

  private void readObjects(TiledNode layer, Point offset) {
    hasObjectLayer = true;
    List<TiledObject> painted = new ArrayList<>();
    for (TiledNode written : layer.children("objects", "object")) {
      TiledObject object = TiledObject.of(written, offset, tile, gidTable, reader, mapping);
      if (!object.node().flag("visible", true)) {
        notes.add(written.remark("is hidden, and is left out"));
      } else if (glyphOf(object).isPresent()
          && !object.properties().has(TiledEntityImporter.MARK)
          && !TiledDeviceImporter.isDevice(object)) {
        painted.add(object);
      } else if (objects.size() == MOST_OBJECTS) {
        throw map.error("has more than " + MOST_OBJECTS + " objects");
      } else if (!object.meaning().equals(TiledTileMapping.IGNORE)) {
        objects.add(object);
      }
    }
    // Tiled draws an object that is further down the map over one that is further up.
    if (!layer.text("draworder").equals("index")) {
      painted.sort(Comparator.comparingDouble(object -> object.node().number("y", 0)));
    }
    painted.forEach(this::paint);
  }

  private void paint(TiledObject object) {
    int glyph = glyphOf(object).orElseThrow();
    boolean single = Tile.of(glyph).filter(SINGLE::contains).isPresent();
    if (isPlaced(object)) {
      objects.add(object);
      return;
    }
    List<Cell> taken = single ? List.of(middleOf(object)) : cellsOf(object);
    int covered = 0;
    for (Cell cell : taken) {
      covered += put(cell, glyph) ? 1 : 0;
    }
    noteCovered(object.node(), covered);
    if (!map.flag("infinite", false) && !taken.stream().allMatch(this::isOnTheMap)) {
      notes.add(object.node().remark("reaches beyond the map, which grows to hold it"));
    }
    notes.addAll(object.remarksOnPropertiesBut(List.of()));
  }

  /** A second tee or cup is a device, and so is one that has only shapes to stand on. */
  private boolean isPlaced(TiledObject object) {
    Optional<Tile> end = object.tile().filter(kind -> kind == Tile.TEE || kind == Tile.CUP);
    return end.isPresent()
        && (laid.contains((int) end.get().glyph())
            || !glyphs.containsKey(object.shape().middleCell())
                && objects.stream()
                    .anyMatch(
                        other ->
                            TiledDeviceImporter.isShape(other)
                                || TiledGidTable.plain(other.meaning()).equals("area")));
  }

  private Cell middleOf(TiledObject object) {
    Cell middle = object.shape().middleCell();
    double reach = 0.5 + TiledObjectShape.SLACK;
    if (object.shape().points().stream()
        .anyMatch(
            at ->
                Math.max(Math.abs(at.x() - middle.column()), Math.abs(at.y() - middle.row()))
                    > reach)) {
      notes.add(object.node().remark("can take only one cell, and gets the one under its middle"));
    }
    return middle;
  }

  private boolean isOnTheMap(Cell cell) {
    return Math.min(cell.column(), cell.row()) >= 0
        && cell.column() < size.x()
        && cell.row() < size.y();
  }

  private static OptionalInt glyphOf(TiledObject object) {
    return TiledGidTable.glyphOf(object.meaning(), object.orientation());
  }

  /** Whether that hides something. */
  private boolean put(Cell cell, int glyph) {
    include(cell);
    laid.add(glyph);
    Integer below = glyphs.put(cell, glyph);
    return below != null
        && below != glyph
        && below != Tile.GREEN.glyph()
        && below != Tile.VOID.glyph();
  }

  private void include(Cell cell) {
    Bounds one = new Bounds(cell.column(), cell.row(), cell.column(), cell.row());
    bounds = bounds == null ? one : bounds.with(one);
    if (Math.max(bounds.right() - bounds.left(), bounds.bottom() - bounds.top())
        >= TileMap.LONGEST_SIDE) {
      throw map.error("is more than " + TileMap.LONGEST_SIDE + " tiles along a side");
    }
  }

  private static int within(double tiles) {
    return (int) Math.round(Math.max(-FARTHEST, Math.min(FARTHEST, tiles)));
  }
}
