package dev.puttsmith.game;

import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.game.shapes.ShapePath;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.SurfaceOverrides;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Ground of any shape. A path without steps stands for a circle round its start.
 *
 * @param like one of {@link #BASES}; for an own tile, the one that it is like
 */
public record Area(Tile like, Optional<OwnTile> tile, ShapePath path, Dials dials, DeviceInfo info)
    implements PathDevice {
  public static final List<Tile> BASES =
      List.of(Tile.GREEN, Tile.SAND, Tile.BLOCK, Tile.WATER, Tile.VOID);

  /** One without a name or properties. */
  public Area(Tile like, Optional<OwnTile> tile, ShapePath path, Dials dials) {
    this(like, tile, path, dials, DeviceInfo.NONE);
  }

  public static Area of(Tile like, ShapePath path) {
    return new Area(like, Optional.empty(), path, Dials.NONE);
  }

  public static Area circle(Tile like, Point centre, double radius) {
    return of(like, new ShapePath(centre, List.of()))
        .withDials(Dials.NONE.with(AreaDials.RADIUS, radius));
  }

  public Area madeOf(OwnTile own) {
    return new Area(own.like(), Optional.of(own), path, dials, info);
  }

  public boolean isCircle() {
    return path.steps().isEmpty();
  }

  /** The word for what it is made of. */
  public String surfaceName() {
    return tile.map(OwnTile::name).orElse(like.name().toLowerCase(Locale.ROOT));
  }

  public boolean standsOnTheGround() {
    return tile.filter(OwnTile::standsOnTheGround).isPresent();
  }

  public SurfaceOverrides overridesOn(Hole hole) {
    return tile.map(own -> own.overridesOn(hole)).orElse(SurfaceOverrides.USUAL);
  }

  /** All the way round. */
  @Override
  public List<PathLeg> legs() {
    return isCircle()
        ? ClosedShape.circle(at(), dials.get(AreaDials.RADIUS))
        : path.closed().legs().stream().filter(leg -> leg.from().distanceTo(leg.to()) > 0).toList();
  }

  /** In tiles; empty if it encloses nothing. */
  public Optional<ClosedShape> shape() {
    return shapeOf(legs(), TOLERANCE);
  }

  /** The same in the scene's unit. */
  public Optional<ClosedShape> shapeOn(Hole hole) {
    double tolerance =
        Math.min(TOLERANCE * hole.scale(), hole.physics().get(PhysicsConstant.BALL_RADIUS) / 4);
    return shapeOf(legs().stream().map(hole::toScene).toList(), tolerance);
  }

  private static Optional<ClosedShape> shapeOf(List<PathLeg> legs, double tolerance) {
    return Optional.of(legs)
        .filter(any -> legs.size() > 1)
        .map(any -> ClosedShape.of(legs, tolerance))
        .filter(shape -> shape.area() > tolerance * tolerance);
  }

  @Override
  public Area withPath(ShapePath newPath) {
    return new Area(like, tile, newPath, dials, info);
  }

  @Override
  public Area withDials(Dials newDials) {
    return new Area(like, tile, path, newDials, info);
  }

  @Override
  public List<Dial> dialsOfKind() {
    return isCircle() ? AreaDials.DIALS : List.of();
  }

  @Override
  public Area turned(Orientation orientation, UnaryOperator<Point> places) {
    return withPath(path.map(places));
  }

  @Override
  public List<Fixture> fixturesOn(Hole hole) {
    return shapeOn(hole)
        .filter(any -> standsOnTheGround())
        .<List<Fixture>>map(shape -> List.of(tile.orElseThrow().blockOn(hole, shape.legs())))
        .orElse(List.of());
  }

  @Override
  public Footprint footprintOn(Hole hole) {
    if (isCircle()) {
      return Footprint.disc(at(), dials.get(AreaDials.RADIUS));
    }
    return shape()
        .map(
            shape ->
                new Footprint(
                    shape.pieces().stream().map(piece -> new Footprint.Part(piece, 0)).toList()))
        .orElse(Footprint.disc(at(), 0));
  }

  /** Where no ball lies, unless a later area makes room. */
  @Override
  public Footprint solidsOn(Hole hole) {
    return blocks() ? footprintOn(hole) : Footprint.NONE;
  }

  @Override
  public boolean blocks() {
    return like != Tile.GREEN && like != Tile.SAND;
  }

  @Override
  public String keyword() {
    return "area";
  }

  @Override
  public <R> R accept(Visitor<R> visitor) {
    return visitor.area(this);
  }

  @Override
  public Area withInfo(DeviceInfo newInfo) {
    return new Area(like, tile, path, dials, newInfo);
  }
}
