package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MRow;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** The tiles of a hole or a piece together with their text, and its lanes. */
record DeclaredMap(
    MMappedDeclaration declaration,
    Hole hole,
    List<MRow> rows,
    Fairway fairway,
    List<ClosedShape> areas) {
  private static final double WALL_OVERHANG = 0.5;

  DeclaredMap(MMappedDeclaration declaration, Hole hole, List<MRow> rows, Fairway fairway) {
    this(
        declaration,
        hole,
        rows,
        fairway,
        hole.all(Area.class).stream()
            .filter(area -> area.like() != Tile.VOID)
            .flatMap(area -> area.shape().stream())
            .toList());
  }

  TileMap tiles() {
    return hole.map();
  }

  List<DeclaredDevice> devices() {
    List<MDevice> clauses = declaration.getDevices();
    return IntStream.range(0, clauses.size())
        .mapToObj(i -> new DeclaredDevice(clauses.get(i), hole.devices().get(i)))
        .toList();
  }

  /** Those that are as they were meant, as far as is known. */
  List<DeclaredDevice> soundDevices(FaultCollector findings) {
    return devices().stream()
        .filter(written -> !findings.hasErrorIn(NodeSpans.span(written.clause())))
        .filter(written -> ModelDials.of(written.clause()).isPresent())
        .toList();
  }

  /** Whether the ball can meet a device from a lane, at this end of it. */
  boolean isOnLane(Device device, Point end) {
    if (fairway.slabs().isEmpty()) {
      return false;
    }
    return fairway.slabAt(end).isPresent()
        || !(device instanceof PortalPair
                || device instanceof Pipe
                || device instanceof Cup
                || device instanceof Tee)
            && device.footprintOn(hole).overlaps(fairway.footprint());
  }

  /** Whether an area puts ground at a place where the map has none. A wall may end on its rail. */
  boolean isOnArea(DeclaredDevice written, Point end) {
    return tiles().tileAt(Cell.at(end.x(), end.y())) == Tile.VOID
        && fairway.slabs().isEmpty()
        && areas.stream()
            .anyMatch(
                shape ->
                    shape.contains(end)
                        || written.isWall()
                            && shape.legs().stream()
                                .anyMatch(leg -> leg.distanceTo(end) < WALL_OVERHANG));
  }

  /** If so, the lanes need not lie where they were meant to. */
  boolean hasErrorInLanes(FaultCollector findings) {
    return ModelQueries.lanes(declaration).stream()
        .map(NodeSpans::span)
        .anyMatch(findings::hasErrorIn);
  }

  /** The cell of the map that is nearest to one that may be outside it. */
  Cell nearest(Cell cell) {
    return new Cell(
        Math.max(0, Math.min(tiles().width() - 1, cell.column())),
        Math.max(0, Math.min(tiles().height() - 1, cell.row())));
  }

  /** What is said of a place outside the map. */
  String beyond() {
    return " is off the map, whose columns run from 0 to %s and rows from 0 to %s"
        .formatted(tiles().width() - 1, tiles().height() - 1);
  }

  Optional<Cell> greenNearest(Point place) {
    return cellsOf(Tile.GREEN).stream()
        .min(
            Comparator.comparingDouble(
                cell -> place.distanceTo(new Point(cell.column(), cell.row()))));
  }

  int widthOf(int row) {
    String glyphs = rows.get(row).getGlyphs();
    return glyphs.codePointCount(0, glyphs.length());
  }

  /** The width of most rows; of widths that are equally common, the one that comes first. */
  int usualWidth() {
    Map<Integer, Integer> counts = new LinkedHashMap<>();
    for (int row = 0; row < rows.size(); row++) {
      counts.merge(widthOf(row), 1, Integer::sum);
    }
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  Span span(Cell cell) {
    return NodeSpans.cell(rows, cell).orElseThrow();
  }

  /** The keyword of the map, for what is in no cell. */
  Span head() {
    return NodeSpans.head(rows.get(0).eContainer());
  }

  TextRewrite rewrite() {
    return TextRewrite.of(declaration);
  }

  TextRewrite paint(List<Cell> cells, Tile tile) {
    TextRewrite rewrite = rewrite();
    cells.forEach(cell -> rewrite.replace(span(cell), String.valueOf(tile.glyph())));
    return rewrite;
  }

  /** Changes the text of every row alike. */
  TextRewrite respell(UnaryOperator<String> change) {
    TextRewrite rewrite = rewrite();
    rows.forEach(row -> rewrite.replace(NodeSpans.span(row), change.apply(row.getGlyphs())));
    return rewrite;
  }

  /** The cells whose glyphs pass a test, row by row. */
  List<Cell> cellsWith(IntPredicate test) {
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      String glyphs = rows.get(row).getGlyphs();
      for (int index = 0, column = 0; index < glyphs.length(); column++) {
        int glyph = glyphs.codePointAt(index);
        if (test.test(glyph)) {
          cells.add(new Cell(column, row));
        }
        index += Character.charCount(glyph);
      }
    }
    return cells;
  }

  /** The cells of one tile. Most maps lack most tiles, and this finds that out quickly. */
  List<Cell> cellsOf(Tile tile) {
    if (tiles().ownTile(tile.glyph()).isPresent()) {
      return List.of();
    }
    List<Cell> cells = new ArrayList<>();
    for (int row = 0; row < rows.size(); row++) {
      String glyphs = rows.get(row).getGlyphs();
      for (int i = glyphs.indexOf(tile.glyph()); i >= 0; i = glyphs.indexOf(tile.glyph(), i + 1)) {
        cells.add(new Cell(glyphs.codePointCount(0, i), row));
      }
    }
    return cells;
  }
}
