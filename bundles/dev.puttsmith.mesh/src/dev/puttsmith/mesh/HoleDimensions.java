package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A hole's measurements: those of its physics, and those that are used only for drawing. */
final class HoleDimensions {
  private static final double TOY_BALL = PhysicsProfile.TOY.get(PhysicsConstant.BALL_RADIUS);

  private static final int MOST_TRIMMED_TILES = 200 * 200;

  private final Hole hole;
  private GroundLevels levels;
  private List<Point> cups;
  private Boolean ownOutline;
  private BoundingBox bounds;

  HoleDimensions(Hole hole) {
    this.hole = hole;
  }

  Hole hole() {
    return hole;
  }

  /** Laying the lanes takes a moment, so it waits until they are asked for. */
  GroundLevels levels() {
    if (levels == null) {
      levels = new GroundLevels(hole);
    }
    return levels;
  }

  /** Those on the map. */
  List<Point> cups() {
    if (cups == null) {
      cups =
          Stream.concat(
                  hole.map().cellsOf(Tile.CUP).stream().map(hole::centreOf),
                  hole.cups().stream().map(hole::toScene))
              .distinct()
              .toList();
    }
    return cups;
  }

  /** What the cups leave of a convex piece of ground. */
  List<MeshOutline> withoutCups(MeshOutline ground) {
    double radius = get(PhysicsConstant.CUP_RADIUS);
    List<MeshOutline> pieces = ground.size() < 3 ? List.of() : List.of(ground);
    for (Point cup : pieces.isEmpty() ? List.<Point>of() : cups()) {
      if (Bounds.around(ground.onMap()).grown(radius).contains(cup)) {
        Vector3 centre = Vector3.of(cup, 0);
        MeshOutline rim = MeshOutline.circle(TeeAndCupMesh.ROUND, radius, 0).moved(centre);
        pieces =
            pieces.stream()
                .flatMap(
                    piece ->
                        rim.within(piece).size() == 0
                            ? Stream.of(piece)
                            : piece.without(rim, centre).stream())
                .toList();
      }
    }
    return pieces;
  }

  /** Whether areas or relief move the rails of its map, or areas stand in for it. */
  boolean hasOwnOutline() {
    if (ownOutline == null) {
      GroundShapes shapes = levels().shapes();
      Stream<Cell> reached = shapes.bounds().stream().flatMap(box -> cellsIn(box).cells().stream());
      ownOutline =
          shapes.hasRelief()
              || shapes.areas().stream().anyMatch(laid -> laid.area().like() == Tile.VOID)
              || reached
                  .filter(cell -> tileAt(cell) == Tile.VOID)
                  .flatMap(cell -> shapes.cut(squareOf(cell).onMap()).stream())
                  .anyMatch(piece -> piece.area().isPresent());
    }
    return ownOutline;
  }

  CellRectangle cellsIn(Bounds box) {
    return new CellRectangle(
        Cell.at(box.left() / tile(), box.top() / tile()),
        Cell.at(box.right() / tile(), box.bottom() / tile()));
  }

  boolean hasMap() {
    return hole.map().height() > 0;
  }

  /**
   * Whether tiles have grains, hems, bevels and inlays, which are most of a busy map's triangles.
   */
  boolean isTrimmed() {
    return hole.map().width() * hole.map().height() <= MOST_TRIMMED_TILES;
  }

  double get(PhysicsConstant constant) {
    return hole.physics().get(constant);
  }

  ThemeMeshColours paints() {
    return new ThemeMeshColours(hole.theme());
  }

  double tile() {
    return hole.scale();
  }

  /** The unit of bevels and other trim: a tile on a toy hole, and less beside a real ball. */
  double trim() {
    return Math.min(tile(), Math.max(0.3 * tile(), get(PhysicsConstant.BALL_RADIUS) / TOY_BALL));
  }

  /** How far paint floats above what it is on, so that the two do not flicker. */
  double decalOffset() {
    return 0.004 * tile();
  }

  double waterLevel() {
    return -0.16 * trim();
  }

  double cupFloor() {
    return -0.42 * trim();
  }

  double lawnLevel() {
    return levels().lowest() - plinth();
  }

  /** How far the lowest ground stands above the lawn. */
  double plinth() {
    return 0.45 * trim();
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

  Tile tileUnder(Point place) {
    return tileAt(Cell.at(place.x() / tile(), place.y() / tile()));
  }

  /** The colour that an own tile states. */
  Optional<Colour> ownColourOf(Cell cell) {
    return hole.map()
        .ownTileAt(cell)
        .filter(own -> own.colour().isPresent())
        .map(own -> Colour.of(own.colour().getAsInt()));
  }

  Optional<Art> artOn(Cell cell) {
    return hole.map().ownTileAt(cell).flatMap(OwnTile::art);
  }

  /** The solid corner of a bank that has only void behind it. A rail takes its place. */
  Optional<Corner> cornerCutFrom(Cell cell) {
    return tileAt(cell)
        .corner()
        .filter(corner -> tileAt(cell.step(corner.side())) == Tile.VOID)
        .filter(corner -> tileAt(cell.step(corner.side().clockwise().opposite())) == Tile.VOID);
  }

  /** The ground of a cell: all of it, or the half that a bank leaves. */
  MeshOutline floorOf(Cell cell) {
    return tileAt(cell)
        .corner()
        .map(solid -> halfOf(cell, solid.opposite()))
        .orElseGet(() -> squareOf(cell));
  }

  MeshOutline halfOf(Cell cell, Corner corner) {
    return MeshOutline.of(corner.triangleOf(cell).stream().map(hole::toScene).toList());
  }

  MeshOutline squareOf(Cell cell) {
    return MeshOutline.rectangle(tile(), tile(), 0).moved(centreOf(cell));
  }

  Vector3 centreOf(Cell cell) {
    return Vector3.of(hole.centreOf(cell), 0);
  }

  /** A pose on a cell, turned so that the far side of a shape is on this side of the cell. */
  Pose facing(Cell cell, Direction side) {
    return Pose.at(centreOf(cell)).turned(Rotation.heading(90 * side.ordinal()));
  }

  /** The course, with room for a flag at its far end. */
  BoundingBox boundsWithFlag() {

    Vector3 headroom = Vector3.NEAR.times(-0.3 * flagHeight());
    return new BoundingBox(bounds().least().plus(headroom), bounds().greatest());
  }

  /** The lanes, what is not void, and their rails, from the lawn to the top of the rails. */
  BoundingBox bounds() {
    if (bounds == null) {
      bounds = measureBounds();
    }
    return bounds;
  }

  private BoundingBox measureBounds() {
    double margin = tile() / 2 + railWidth();
    Cell first = new Cell(hole.map().width(), hole.map().height());
    Cell last = new Cell(0, 0);
    for (Cell cell : hole.map().cells()) {
      if (tileAt(cell) != Tile.VOID) {
        first =
            new Cell(Math.min(first.column(), cell.column()), Math.min(first.row(), cell.row()));
        last = new Cell(Math.max(last.column(), cell.column()), cell.row());
      }
    }
    Bounds tiles =
        Bounds.around(
                List.of(
                    hole.centreOf(first.row() > last.row() ? last : first), hole.centreOf(last)))
            .grown(margin);
    Optional<Bounds> others =
        levels().lanes().or(levels().shapes()::bounds).map(own -> own.grown(2 * railWidth()));
    Bounds all = others.map(own -> hasMap() ? own.with(tiles) : own).orElse(tiles);
    return new BoundingBox(
        new Vector3(all.left(), lawnLevel(), all.top()),
        new Vector3(
            all.right(), levels().highest() + get(PhysicsConstant.RAIL_HEIGHT), all.bottom()));
  }
}
