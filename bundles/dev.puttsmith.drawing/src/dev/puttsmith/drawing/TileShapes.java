package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.RED;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The drawing of one glyph of a map, in the cell round (0, 0). Each tile has a shape of its own, or
 * else shows its glyph, so that none is told by colour alone.
 *
 * @param own the file's own tile that has the glyph
 */
public record TileShapes(int glyph, Optional<OwnTile> own, ColourTable colours) {
  private static final Point MIDDLE = new Point(0, 0);
  private static final Bounds CELL = new Bounds(-0.5, -0.5, 0.5, 0.5);
  private static final double MOWN_SHADE = 0.05;

  private static final double[] GRAINS = {
    .16, .2, .47, .12, .8, .22, .32, .42, .64, .45, .12, .64, .88, .6, .44, .72, .24, .88, .72, .85
  };

  public static TileShapes of(int glyph, TileMap map, ColourTable colours) {
    return new TileShapes(glyph, map.ownTile(glyph), colours);
  }

  /** The colour that it is known by; red for a glyph that stands for no tile. */
  public Rgba colour() {
    return own.map(colours::of).or(() -> Tile.of(glyph).map(colours::of)).orElse(RED);
  }

  /** Neighbouring cells are mown opposite ways, which lets one count them without a grid. */
  public static boolean isMownAgainst(Cell cell) {
    return ((cell.column() + cell.row()) & 1) == 1;
  }

  /** The colour of its cell, beneath its pattern and what stands on it. */
  public Rgba floor(boolean mownAgainst) {
    boolean onTurf = tile().corner().isPresent() || hasSymbol() || isUnknown();
    Rgba floor = onTurf ? colours.of(Tile.GREEN) : colour();
    return mownAgainst && (onTurf || tile() == Tile.GREEN) ? floor.darker(MOWN_SHADE) : floor;
  }

  /** All of it, with what stands on it as large as the cell allows. The void has no floor. */
  public List<PlanShape> picture(boolean mownAgainst) {
    ShapeBuilder shapes = new ShapeBuilder();
    if (tile() != Tile.VOID) {
      shapes.boxes(floor(mownAgainst), CELL);
    }
    return shapes.addAll(pattern()).addAll(symbol()).build();
  }

  /** What it behaves as. */
  public Tile tile() {
    return own.map(OwnTile::like).or(() -> Tile.of(glyph)).orElse(Tile.GREEN);
  }

  /** Whether something stands on it, whose true size the hole's physics gives. */
  public boolean hasSymbol() {
    return tile().unique() || tile() == Tile.BUMPER;
  }

  /** The bumper or the portal that stands on it. */
  List<PlanShape> obstacle(Point at, double radius) {
    return tile() == Tile.BUMPER
        ? SymbolShapes.bumper(at, radius)
        : SymbolShapes.portal(
            colour(), at, radius, Character.isLowerCase(glyph), Character.toString(glyph));
  }

  private List<PlanShape> symbol() {
    if (tile() == Tile.TEE) {
      return SymbolShapes.tee(colours, MIDDLE, 0, 0.36);
    }
    if (tile() == Tile.CUP) {
      return new ShapeBuilder()
          .addAll(SymbolShapes.cup(MIDDLE.plus(0, 0.04), 0.26))
          .addAll(SymbolShapes.flag(colours, MIDDLE.plus(0, 0.05), 0.52))
          .build();
    }
    return hasSymbol() ? obstacle(MIDDLE, tile() == Tile.BUMPER ? 0.34 : 0.4) : List.of();
  }

  /** What is drawn flat on its floor. */
  List<PlanShape> pattern() {
    ShapeBuilder shapes = new ShapeBuilder();
    if (isUnknown()) {
      shapes.boxes(RED.lighter(0.8), CELL.grown(-0.08));
      return shapes.letter(RED.darker(0.3), MIDDLE, 0.6, glyph).build();
    }
    boolean plain = own.isEmpty() && tile() == Tile.GREEN || hasSymbol();
    if (!plain && (!drawsOwnPattern(shapes) || own.isPresent())) {
      if (marks().isEmpty() && glyph != OwnTile.NO_GLYPH) {
        shapes.letter(colour().ink(0.4), MIDDLE, 0.45, glyph);
      }
      shapes.addAll(marks());
    }
    return shapes.build();
  }

  /**
   * What an own tile does: an arrow for the way that it pushes or lets through, a dot for each hit,
   * or bubbles.
   */
  List<PlanShape> marks() {
    ShapeBuilder shapes = new ShapeBuilder();
    own.ifPresent(
        tile -> {
          Rgba ink = colour().ink(0.6);
          tile.heading().ifPresent(heading -> shapes.arrowhead(ink, MIDDLE, heading, 0.2));
          int hits = tile.standsOnTheGround() ? tile.dials().count(TileDials.HITS) : 0;
          for (int pip = 0; pip < hits; pip++) {
            shapes.disc(
                ColourTable.CREAM,
                MIDDLE.towards(90 + 360.0 * pip / hits, hits == 1 ? 0 : 0.2, 0),
                0.09);
          }
          for (int bubble = 0; bubble < 3 && tile.manner().drowns(); bubble++) {
            shapes.line(
                ink,
                PlanPath.circle(MIDDLE.towards(20 + 120 * bubble, 0.15, 0), 0.04 + 0.02 * bubble),
                0.025,
                1);
          }
        });
    return shapes.build();
  }

  /** What of it stands on the ground, and is seen over any area. */
  List<PlanShape> standing() {
    if (tile() == Tile.BLOCK || tile().rising().isPresent()) {
      return picture(false);
    }
    return tile().corner().isPresent() ? pattern() : symbol();
  }

  private boolean drawsOwnPattern(ShapeBuilder shapes) {
    Map<Tile, Consumer<ShapeBuilder>> patterns =
        Map.of(
            Tile.BLOCK, this::planks,
            Tile.WATER, this::waves,
            Tile.SAND, this::grains,
            Tile.VOID, this::hatching);
    patterns.getOrDefault(tile(), none -> {}).accept(shapes);
    tile().corner().ifPresent(solid -> bank(shapes, solid.side()));
    tile().rising().ifPresent(rising -> ramp(shapes, rising));
    return !shapes.build().isEmpty();
  }

  private boolean isUnknown() {
    return own.isEmpty() && Tile.of(glyph).isEmpty();
  }

  private void planks(ShapeBuilder shapes) {
    Rgba wood = colour();
    shapes
        .boxes(wood.darker(0.32), CELL)
        .polygon(wood.lighter(0.3), facing(Direction.UP, .03, .03, .97, .03, .03, .97))
        .boxes(wood, CELL.grown(-0.1))
        .boxes(
            wood.darker(0.2),
            new Bounds(-.4, -.15, .4, -.12),
            new Bounds(-.4, .12, .4, .15),
            new Bounds(.1, -.4, .13, -.15),
            new Bounds(-.17, -.12, -.14, .12),
            new Bounds(.18, .15, .21, .4));
  }

  private void waves(ShapeBuilder shapes) {
    for (Point middle : List.of(new Point(-0.15, -0.2), new Point(0.15, 0.22))) {
      PlanPath crest = PlanPath.through(List.of(middle.plus(-0.23, 0), middle)).bent(100);
      PlanPath trough = PlanPath.through(List.of(middle, middle.plus(0.23, 0))).bent(-100);
      shapes.line(colour().lighter(0.6), PlanPath.of(Stream.of(crest, trough)), 0.055, 1);
    }
  }

  private void grains(ShapeBuilder shapes) {
    List<Point> grains = facing(Direction.UP, GRAINS);
    for (int i = 0; i < grains.size(); i++) {
      shapes.disc(colour().towards(colours.rail(), 0.5), grains.get(i), i % 3 == 0 ? .038 : .027);
    }
  }

  private void hatching(ShapeBuilder shapes) {
    List<Point> ends =
        facing(Direction.UP, .02, .48, .48, .02, .02, .98, .98, .02, .52, .98, .98, .52);
    for (int i = 0; i < ends.size(); i += 2) {
      shapes.line(colour().withAlpha(75), ends.get(i), ends.get(i + 1), 0.025);
    }
  }

  private void bank(ShapeBuilder shapes, Direction side) {
    shapes
        .polygon(colour().darker(0.32), facing(side, 0, 0, 1, 0, 0, 1))
        .polygon(colour().lighter(0.3), facing(side, .03, .03, .91, .03, .03, .91))
        .polygon(colour(), facing(side, .03, .03, .78, .03, .03, .78));
  }

  private void ramp(ShapeBuilder shapes, Direction rising) {
    int bands = 5;
    for (int band = 1; band < bands; band++) {
      double low = 1 - (double) band / bands;
      shapes.polygon(
          colour().towards(colours.of(LaneFinish.RAMP), 0.17 * band),
          facing(rising, 0, 0, 1, 0, 1, low, 0, low));
    }
    shapes
        .polygon(colours.of(Tile.BLOCK), facing(rising, 0, 1, 0, 0, 1, 0, 1, 1, .88, .11, .12, .11))
        .polygon(
            WHITE, facing(rising, .5, .2, .77, .53, .6, .53, .6, .84, .4, .84, .4, .53, .23, .53));
  }

  /** Points from (0, 0) to (1, 1) of a shape that faces up the map, turned to face this way. */
  private static List<Point> facing(Direction way, double... xy) {
    return IntStream.range(0, xy.length / 2)
        .mapToObj(i -> MIDDLE.towards(90 * way.ordinal(), 0.5 - xy[2 * i + 1], xy[2 * i] - 0.5))
        .toList();
  }
}
