package dev.puttsmith.exchange.godot;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.physics.Bell;
import dev.puttsmith.physics.Blower;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Bumper;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.Launcher;
import dev.puttsmith.physics.Layout;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Mill;
import dev.puttsmith.physics.Plank;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Portal;
import dev.puttsmith.physics.Prize;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Slider;
import dev.puttsmith.physics.Spinner;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Turbine;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * What the ball meets on a hole or a piece, as convex outlines in the hole's unit. Names tell kinds
 * and places, never order, so that they outlast a change elsewhere on the hole.
 */
final class Shapes implements Fixture.Visitor<Shapes> {
  private static final int CORNERS = 24;
  private static final double HAIR = 1e-6;

  /** An upright prism that stands on the ground. */
  record Solid(String group, List<Point> outline, double top) {}

  /** Ground on which something happens. Those of one name belong together. */
  record Zone(String name, List<Point3> outline) {}

  private final Hole hole;
  private final Layout layout;
  private final List<Wall> walls;
  private final List<Solid> solids = new ArrayList<>();
  private final List<Zone> zones = new ArrayList<>();

  private Shapes(Hole hole, Predicate<Wall> stands) {
    this.hole = hole;
    layout = hole.unfinishedLayout();
    walls = layout.walls().stream().filter(stands).toList();
    for (Facet facet : layout.facets()) {
      if (List.of(Surface.WATER, Surface.SAND, Surface.NET).contains(facet.surface())) {
        zones.add(new Zone(Tree.word(facet.surface()), cornersOf(facet)));
      }
    }
    if (hole.hasCup()) {
      zone("cup", layout.cup(), circle(layout.cup(), hole.physics().get(Constant.CUP_RADIUS)));
    }
    layout.fixtures().forEach(fixture -> fixture.accept(this));
  }

  static Shapes ofHole(Hole hole) {
    return new Shapes(hole, wall -> true);
  }

  /** Its openings have no rails, so that the ball rolls on into its neighbours. */
  static Shapes ofPiece(Hole body) {
    Bounds inside = body.bounds().grown(-HAIR);
    return new Shapes(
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

  Layout layout() {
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

  @Override
  public Shapes bumper(Bumper bumper) {
    boolean kicks = bumper.bounce().orElse(hole.physics().get(Constant.BUMPER_BOUNCE)) > 1;
    return solid(
        kicks ? "bumpers" : "walls", circle(bumper.centre(), bumper.radius()), bumper.top());
  }

  @Override
  public Shapes portal(Portal portal) {
    return disc("portal", portal.centre(), portal.radius());
  }

  /** It moves, so it is no part of what is merged. */
  @Override
  public Shapes slider(Slider slider) {
    return this;
  }

  @Override
  public Shapes plank(Plank plank) {
    return solid("walls", bar(plank.line(), plank.thickness()), plank.top());
  }

  @Override
  public Shapes launcher(Launcher pad) {
    return disc("pad", pad.centre(), pad.radius());
  }

  @Override
  public Shapes blower(Blower fan) {
    zone(nameAt("fan", fan.centre()), fan.centre(), fan.area());
    return solid("walls", circle(fan.centre(), fan.radius()), fan.top());
  }

  @Override
  public Shapes turbine(Turbine wheel) {
    return disc("wheel", wheel.centre(), wheel.radius());
  }

  @Override
  public Shapes mill(Mill mill) {
    mill.wings().forEach(wing -> solid("walls", wing, mill.top()));
    return this;
  }

  @Override
  public Shapes prize(Prize pickup) {
    return disc("pickup", pickup.centre(), pickup.radius());
  }

  /** Its track has no outline. */
  @Override
  public Shapes loop(Loop loop) {
    return this;
  }

  @Override
  public Shapes spinner(Spinner spinner) {
    return solid("walls", circle(spinner.centre(), spinner.post()), spinner.top());
  }

  @Override
  public Shapes bell(Bell bell) {
    return solid("walls", circle(bell.centre(), bell.radius()), bell.top());
  }

  private Shapes solid(String group, List<Point> outline, double top) {
    solids.add(new Solid(group, outline, top));
    return this;
  }

  private Shapes disc(String kind, Point centre, double radius) {
    return zone(nameAt(kind, centre), centre, circle(centre, radius));
  }

  private Shapes zone(String name, Point foot, List<Point> outline) {
    double height = groundAt(foot);
    zones.add(
        new Zone(name, outline.stream().map(at -> new Point3(at.x(), at.y(), height)).toList()));
    return this;
  }

  private static List<Point> circle(Point centre, double radius) {
    return IntStream.range(0, CORNERS)
        .mapToObj(corner -> centre.towards(360.0 * (corner + 0.5) / CORNERS, radius, 0))
        .toList();
  }
}
