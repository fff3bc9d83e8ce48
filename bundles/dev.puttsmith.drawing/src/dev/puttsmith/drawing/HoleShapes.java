package dev.puttsmith.drawing;

import dev.puttsmith.game.Cup;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tee;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The layers of a hole, in its tiles, with all that the ball meets at its true size.
 *
 * @param least the least radius of what stands on it, and the least thickness of a map's rails; in
 *     a small picture true sizes could be specks
 */
public record HoleShapes(Hole hole, Fairway fairway, ColourTable colours, double least) {
  /** A hole's own features, which go beneath all else. */
  public static List<PlanShape> gardenOf(Hole hole, ColourTable colours) {
    PlacedHole alone = PlacedHole.alone(hole);
    SiteShapes site = new SiteShapes(colours);
    return PlanShape.moved(
        new ShapeBuilder()
            .addAll(site.groundFeatures(alone.features()))
            .addAll(site.uprightFeatures(alone.features()))
            .build(),
        alone::toHole);
  }

  /**
   * Its map with its rails, and its {@link #land}.
   *
   * @param textured whether tiles are large enough for waves, grains and planks
   */
  public List<PlanShape> ground(boolean textured) {
    return new ShapeBuilder()
        .addAll(map().ground(textured))
        .add(map().rails(Math.max(least, LaneEdge.THICKNESS)))
        .addAll(land())
        .addAll(devicesOn(0))
        .addAll(devicesOn(1))
        .build();
  }

  /** Its slopes, and its lanes with their rails. */
  public List<PlanShape> land() {
    ShapeBuilder shapes = new ShapeBuilder();
    slopes().forEach(slope -> shapes.addAll(slope.all()));
    return shapes
        .addAll(new CliffShapes(hole).all())
        .addAll(new LaneShapes(hole, fairway, colours).all())
        .build();
  }

  public List<PlanCaption> slopeHeights() {
    return slopes().map(SlopeShapes::caption).toList();
  }

  /** Once more, to go over something that was laid on the ground. */
  public List<PlanShape> laneRails() {
    return new LaneShapes(hole, fairway, colours).rails(edge -> true);
  }

  /** The bumpers and portals of its map, and its devices. */
  public List<PlanShape> obstacles() {
    ShapeBuilder shapes = new ShapeBuilder();
    map()
        .cellsByTile()
        .forEach(
            (tile, cells) -> {
              boolean bumper = tile.tile() == Tile.BUMPER;
              if (bumper || tile.tile().partner().isPresent()) {
                double radius =
                    radiusOf(
                        bumper ? PhysicsConstant.BUMPER_RADIUS : PhysicsConstant.PORTAL_RADIUS);
                var one = new PlanShape.Repeated(tile.obstacle(new Point(0, 0), radius), cells);
                shapes.add(new PlanShape.Titled(tile.tile().label(), List.of(one)));
              }
            });
    devicesOn(2).forEach(shapes::add);
    return shapes.build();
  }

  /** Its cup alone. */
  public List<PlanShape> cup() {
    return placeOf(Tile.CUP, fairway.cup())
        .map(at -> SymbolShapes.cup(at, radiusOf(PhysicsConstant.CUP_RADIUS)))
        .orElse(List.of());
  }

  /** Its tee, and its cup with the flag. */
  public List<PlanShape> teeAndCup() {
    return new ShapeBuilder().addAll(tee()).addAll(flaggedCup()).build();
  }

  /** The same, but for those that are tiles of its map. */
  public List<PlanShape> laneTeeAndCup() {
    return new ShapeBuilder()
        .addAll(fairway.tee().isPresent() && isOnLane(Tile.TEE) ? tee() : List.of())
        .addAll(fairway.cup().isPresent() && isOnLane(Tile.CUP) ? flaggedCup() : List.of())
        .build();
  }

  private List<PlanShape> tee() {
    return placeOf(Tile.TEE, fairway.tee()).stream()
        .<PlanShape>map(
            at -> {
              double heading =
                  isOnLane(Tile.TEE) && fairway.tee().isPresent()
                      ? fairway.lanes().get(0).lane().start().heading()
                      : 0;
              return new PlanShape.Titled(
                  Tile.TEE.label(), SymbolShapes.tee(colours, at, heading, markSize()));
            })
        .toList();
  }

  private List<PlanShape> flaggedCup() {
    return placeOf(Tile.CUP, fairway.cup()).stream()
        .map(
            at ->
                new ShapeBuilder()
                    .addAll(cup())
                    .addAll(SymbolShapes.flag(colours, at, 2 * markSize())))
        .<PlanShape>map(shapes -> new PlanShape.Titled(Tile.CUP.label(), shapes.build()))
        .toList();
  }

  /** A lane by itself is about a tile wide, and so needs smaller marks than a map. */
  private double markSize() {
    return Math.max(least, hole.isLanesAlone() ? 0.12 : 0.3);
  }

  private boolean isOnLane(Tile mark) {
    return hole.map().first(mark).isEmpty();
  }

  private Optional<Point> placeOf(Tile mark, Optional<Point3> onLane) {
    return hole.map()
        .first(mark)
        .map(cell -> new Point(cell.column(), cell.row()))
        .or(() -> onLane.map(place -> new Point(place.x(), place.y())))
        .or(() -> (mark == Tile.TEE ? hole.tees() : hole.cups()).stream().findFirst());
  }

  private double radiusOf(PhysicsConstant constant) {
    return Math.max(least, hole.physics().get(constant) / hole.scale());
  }

  private List<PlanShape> devicesOn(int layer) {
    return hole.devices().stream()
        .filter(device -> DeviceDrawing.layerOf(device) == layer && !isFirstTeeOrCup(device))
        .map(this::noSmallerThanLeast)
        .toList();
  }

  /** Those are drawn in layers of their own. */
  private boolean isFirstTeeOrCup(Device device) {
    Optional<Point> first =
        device instanceof Tee
            ? placeOf(Tile.TEE, fairway.tee())
            : device instanceof Cup ? placeOf(Tile.CUP, fairway.cup()) : Optional.empty();
    return first.equals(Optional.of(device.at()));
  }

  private PlanShape noSmallerThanLeast(Device device) {
    PlanShape shape =
        new PlanShape.Titled(device.label(), DeviceDrawing.of(device, hole, colours).shapes());
    Bounds box = shape.bounds().orElseThrow();
    double size = Math.max(box.width(), box.height());
    return size >= 2 * least || size == 0
        ? shape
        : shape.moved(place -> FeatureRegion.between(device.at(), place, 2 * least / size));
  }

  private MapShapes map() {
    return new MapShapes(hole.map(), CellRange.of(hole.map()), colours);
  }

  private Stream<SlopeShapes> slopes() {
    return hole.land().slopes().stream().map(slope -> new SlopeShapes(hole, slope));
  }
}
