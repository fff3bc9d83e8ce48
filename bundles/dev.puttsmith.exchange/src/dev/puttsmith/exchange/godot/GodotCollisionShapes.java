package dev.puttsmith.exchange.godot;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.shapes.ClosedShape;
import dev.puttsmith.physics.BankFixture;
import dev.puttsmith.physics.BlockFixture;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.BumperFixture;
import dev.puttsmith.physics.ConvexShape;
import dev.puttsmith.physics.DoorFixture;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the ball meets on a hole or a piece, as convex outlines in the hole's unit. Names tell kinds
 * and places, never order, so that they outlast a change elsewhere on the hole.
 */
final class GodotCollisionShapes {
  private static final int CORNERS = 24;
  private static final double HAIR = 1e-6;

  /** An upright prism that stands on the ground. */
  record Solid(String group, List<Point> outline, double top) {}

  /** Ground on which something happens. Those of one name belong together. */
  record Zone(String name, List<Point3> outline) {}

  private final Hole hole;
  private final HoleLayout layout;
  private final List<Wall> walls;
  private final List<Solid> solids = new ArrayList<>();
  private final List<Zone> zones = new ArrayList<>();

  private GodotCollisionShapes(Hole hole, Predicate<Wall> stands) {
    this.hole = hole;
    layout = hole.unfinishedLayout();
    walls =
        layout.straightWalls(PathDevice.TOLERANCE * hole.scale()).stream().filter(stands).toList();
    for (Facet facet : layout.facets()) {
      if (List.of(Surface.WATER, Surface.SAND, Surface.NET).contains(facet.surface())) {
        zones.add(new Zone(DataBuilder.word(facet.surface()), cornersOf(facet)));
      }
    }
    for (Point cup : hole.hasCup() ? layout.cups() : List.<Point>of()) {
      zone("cup", cup, circle(cup, hole.physics().get(PhysicsConstant.CUP_RADIUS)));
    }
    layout.fixtures().forEach(this::add);
  }

  static GodotCollisionShapes ofHole(Hole hole) {
    return new GodotCollisionShapes(hole, wall -> true);
  }

  /** Its openings have no rails, so that the ball rolls on into its neighbours. */
  static GodotCollisionShapes ofPiece(Hole body) {
    Bounds inside = body.bounds().grown(-HAIR);
    return new GodotCollisionShapes(
        body,
        wall -> {
          Point at = body.toTiles(wall.face().middle());
          return at.x() > inside.left()
              && at.x() < inside.right()
              && at.y() > inside.top()
              && at.y() < inside.bottom();
        });
  }

  static List<Point3> cornersOf(Facet facet) {
    return facet.outline().stream()
        .map(at -> new Point3(at.x(), at.y(), facet.heightAt(at.x(), at.y())))
        .toList();
  }

  /** The outline of a line with some thickness. */
  static List<Point> bar(Segment line, double thickness) {
    return line.from()
        .oblong(line.from().angleTo(line.to()), 0, line.length(), -thickness / 2, thickness / 2);
  }

  Hole hole() {
    return hole;
  }

  /** The metres in one of the hole's units. */
  double metres() {
    return hole.tileMetres() / hole.scale();
  }

  HoleLayout layout() {
    return layout;
  }

  List<Wall> walls() {
    return walls;
  }

  List<Solid> solids() {
    return solids;
  }

  List<Zone> zones() {
    return zones;
  }

  /** The height of the highest ground at a place; 0 where there is none. */
  double groundAt(Point place) {
    return layout.groundAt(place).orElse(0);
  }

  /** Such as "portal-3-12", by the tile that it is on. */
  String nameAt(String kind, Point place) {
    Point tiles = hole.toTiles(place);
    return kind + "-" + Math.round(tiles.x()) + "-" + Math.round(tiles.y());
  }

  private void add(Fixture fixture) {
    String group = kicks(fixture) ? "bumpers" : "walls";
    fixture
        .solids()
        .forEach(shape -> solids.add(new Solid(group, outlineOf(shape), fixture.top())));
    String name = nameAt(fixture.keyword(), fixture.centre());
    // What is not always in the way is a body of its own, for a game to switch off.
    if (fixture instanceof BlockFixture block) {
      ClosedShape.of(block.outline(), PathDevice.TOLERANCE * hole.scale())
          .pieces()
          .forEach(piece -> solids.add(new Solid(name, piece, block.top())));
    } else if (fixture instanceof DoorFixture door) {
      solids.add(new Solid(name, bar(door.line().chord(), door.thickness()), door.top()));
    } else if (fixture instanceof BankFixture bank && bank.oneWay()) {
      ConvexShape.bars(bank.line(), bank.thickness())
          .forEach(shape -> solids.add(new Solid(name, outlineOf(shape), bank.top())));
    }
    fixture.zone().ifPresent(shape -> zone(name, fixture.centre(), outlineOf(shape)));
  }

  private boolean kicks(Fixture fixture) {
    return fixture instanceof BumperFixture bumper
        && bumper.bounce().orElse(hole.physics().get(PhysicsConstant.BUMPER_BOUNCE)) > 1;
  }

  private void zone(String name, Point foot, List<Point> outline) {
    double height = groundAt(foot);
    zones.add(
        new Zone(name, outline.stream().map(at -> new Point3(at.x(), at.y(), height)).toList()));
  }

  /** A bar has square ends. */
  private static List<Point> outlineOf(ConvexShape shape) {
    if (shape.isDisc()) {
      return circle(shape.core().get(0), shape.radius());
    }
    return shape.isPolygon() ? shape.core() : bar(shape.lines().get(0), 2 * shape.radius());
  }

  private static List<Point> circle(Point centre, double radius) {
    return IntStream.range(0, CORNERS)
        .mapToObj(corner -> centre.towards(360.0 * (corner + 0.5) / CORNERS, radius, 0))
        .toList();
  }
}
