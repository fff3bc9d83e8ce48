package dev.puttsmith.game.sites;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Pipe;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.SpanningDevice;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The ground of a hole, lanes and tiles alike, where it lies on a site. All is in metres.
 *
 * @param fairway the hole's lanes, in its own terms
 */
public record HoleFootprint(
    PlacedHole placed,
    Fairway fairway,
    List<Patch> patches,
    Optional<Point3> tee,
    Optional<Point3> cup) {

  /**
   * A flat, convex piece of a hole's ground.
   *
   * @param outline its corners, clockwise on the map
   */
  public record Patch(List<Point> outline, GroundPlane plane, LaneFinish finish) {
    public Footprint footprint() {
      return Footprint.polygon(outline);
    }

    public Bounds bounds() {
      return Bounds.around(outline);
    }

    /** Whether it lies on the ground, and does not span it. */
    public boolean grounded() {
      return finish == LaneFinish.TURF || finish == LaneFinish.TUNNEL;
    }

    public boolean contains(Point place) {
      return ConvexPolygons.contains(outline, place);
    }

    /** The place itself, if it is on the patch. */
    public Point nearestTo(Point place) {
      return FeatureRegion.nearestIn(outline, place);
    }
  }

  public HoleFootprint {
    patches = List.copyOf(patches);
  }

  public static HoleFootprint of(PlacedHole placed) {
    Hole hole = placed.hole();
    Fairway fairway = hole.fairway();
    List<Patch> patches = new ArrayList<>();
    for (Cell cell : hole.map().cells()) {
      if (hole.map().tileAt(cell) != Tile.VOID) {
        patches.add(patch(placed, Corner.allOf(cell), hole.land().planeAt(cell), LaneFinish.TURF));
      }
    }
    for (Area area : hole.land().lanes().isEmpty() ? hole.all(Area.class) : List.<Area>of()) {
      area.shape().filter(any -> area.like() != Tile.VOID).stream()
          .flatMap(shape -> shape.pieces().stream())
          .forEach(piece -> patches.add(patch(placed, piece, GroundPlane.GROUND, LaneFinish.TURF)));
    }
    for (LaneSlab slab : fairway.slabs()) {
      patches.add(patch(placed, slab.outline(), slab.plane(), slab.finish()));
    }
    GroundShapes shapes = new GroundShapes(hole);
    return new HoleFootprint(
        placed,
        fairway,
        patches,
        first(Tile.TEE, hole)
            .or(fairway::tee)
            .map(shapes::lifted)
            .or(() -> first(hole.tees(), hole))
            .map(placed::toSite),
        first(Tile.CUP, hole)
            .or(fairway::cup)
            .map(shapes::lifted)
            .or(() -> first(hole.cups(), hole))
            .map(placed::toSite));
  }

  public Hole hole() {
    return placed.hole();
  }

  /** The rectangle round its ground, without the thickness of rails; empty when it has none. */
  public Optional<Bounds> bounds() {
    return patches.stream().map(Patch::bounds).reduce(Bounds::with);
  }

  /** How far it stands above the ground beside it. A map needs room for its water and sand. */
  public double lip() {
    double ball = hole().physics().get(PhysicsConstant.BALL_RADIUS) / hole().scale();
    return hole().isLanesAlone() ? 0.04 : placed.metres(Math.max(3 * ball, 0.135));
  }

  /** How much lower its cup is than its tee; 0 without either. */
  public double drop() {
    return tee.isPresent() && cup.isPresent() ? tee.get().z() - cup.get().z() : 0;
  }

  /** From tee to cup: along the putting line, on a map by the shortest way, and else straight. */
  public double length() {
    if (!isPlayedOnMap() && fairway.lanes().isEmpty() && tee.isPresent() && cup.isPresent()) {
      return new Point(tee.get().x(), tee.get().y())
          .distanceTo(new Point(cup.get().x(), cup.get().y()));
    }
    return placed.metres(isPlayedOnMap() ? TileHoleMeasures.length(hole().map()) : lengthOfLanes());
  }

  /** Whether open turf lies at a place, more than a margin within its edge. */
  public boolean hasTurfAt(Point place, double margin) {
    for (int way = 0; way < (margin > 0 ? 4 : 1); way++) {
      Point probe = place.towards(45 + 90 * way, margin, 0);
      if (patches.stream()
          .noneMatch(patch -> patch.finish() == LaneFinish.TURF && patch.contains(probe))) {
        return false;
      }
    }
    return true;
  }

  /**
   * Where a portal or a pipe leads to the lane that has the cup, the way goes to its mouth and on
   * from its outlet.
   */
  private double lengthOfLanes() {
    List<LaidLane> lanes = fairway.lanes();
    LaidLane last = lanes.stream().filter(lane -> lane.cup().isPresent()).findFirst().orElse(null);
    for (Device device :
        last == null || last == lanes.get(0) ? List.<Device>of() : hole().devices()) {
      if ((device instanceof PortalPair || device instanceof Pipe)
          && device instanceof SpanningDevice link
          && passes(lanes.get(0), link.at())
          && passes(last, link.to())) {
        return fairway.length()
            - lanes.get(0).alongAt(last.lane().at())
            + lanes.get(0).alongAt(link.at())
            - last.alongAt(link.to());
      }
    }
    return fairway.length();
  }

  private boolean passes(LaidLane lane, Point place) {
    return fairway.slabs().stream()
        .anyMatch(slab -> fairway.lanes().get(slab.lane()) == lane && slab.contains(place));
  }

  /** The cells by which that length is measured; none unless tee and cup are both on the map. */
  public List<Cell> way() {
    return isPlayedOnMap() ? TileHoleMeasures.way(hole().map()) : List.of();
  }

  private boolean isPlayedOnMap() {
    TileMap map = hole().map();
    return map.first(Tile.TEE).isPresent() && map.first(Tile.CUP).isPresent();
  }

  private static Optional<Point3> first(Tile tile, Hole hole) {
    return hole.map()
        .first(tile)
        .map(
            cell -> {
              Point at = new Point(cell.column(), cell.row());
              return new Point3(at.x(), at.y(), hole.land().planeAt(cell).heightAt(at));
            });
  }

  private static Optional<Point3> first(List<Point> places, Hole hole) {
    return places.stream()
        .findFirst()
        .map(
            at ->
                new Point3(
                    at.x(),
                    at.y(),
                    hole.unfinishedLayout().groundAt(hole.toScene(at)).orElse(0) / hole.scale()));
  }

  private static Patch patch(
      PlacedHole placed, List<Point> outline, GroundPlane own, LaneFinish finish) {
    double base = placed.levelOf(own.heightAt(placed.toHole(new Point(0, 0))));
    Point slope = new Point(0, 0).towards(placed.heading(), -own.slopeY(), own.slopeX());
    return new Patch(
        outline.stream().map(placed::toSite).toList(),
        new GroundPlane(base, slope.x(), slope.y()),
        finish);
  }
}
