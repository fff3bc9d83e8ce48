package dev.puttsmith.game.shapes;

import dev.puttsmith.game.Area;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.SurfaceOverrides;
import dev.puttsmith.physics.UniformGrid;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/**
 * Finds the walls of ground that has areas on it. Each border is cut wherever another meets it, and
 * each cut is a wall if the ball can be on just one side of it.
 */
final class AreaWallBuilder {
  private enum Space {
    OPEN,
    BLOCK,
    VOID
  }

  /** What is at a place, and whether an area has made it so. */
  private record Probe(Space space, boolean changed, SurfaceOverrides finish, double height) {}

  private record Border(PathLeg leg, Bounds bounds) {}

  private final Hole hole;
  private final GroundShapes shapes;
  private final double touch;
  private final UniformGrid grid;
  private final List<List<Facet>> facets;
  private final List<PathLeg> candidates = new ArrayList<>();
  private final List<List<Border>> borders;
  private final PointWelder welder = new PointWelder();
  private final Set<List<Point>> built = new HashSet<>();

  AreaWallBuilder(Hole hole, GroundShapes shapes, List<Facet> plain) {
    this.hole = hole;
    this.shapes = shapes;
    touch = ShapePath.TOUCH * hole.scale();
    List<Facet> near =
        plain.stream()
            .filter(facet -> shapes.reaches(Bounds.around(facet.outline()).grown(hole.scale())))
            .toList();
    shapes.areas().forEach(laid -> candidates.addAll(laid.shape().legs()));
    List<PathLeg> all = new ArrayList<>(candidates);
    for (Facet facet : near) {
      List<PathLeg> sides = Segment.around(facet.outline()).stream().map(PathLeg::of).toList();
      all.addAll(sides);
      candidates.addAll(facet.surface() == Surface.BLOCK ? sides : List.of());
    }
    Bounds box =
        all.stream()
            .map(PathLeg::bounds)
            .reduce(Bounds::with)
            .orElse(new Bounds(0, 0, 0, 0))
            .grown(hole.scale());
    grid = new UniformGrid(box, Math.sqrt(box.width() * box.height() / (all.size() + 1)) * 2);
    facets = grid.sort(near, facet -> Bounds.around(facet.outline()));
    borders =
        grid.sort(
            all.stream().map(leg -> new Border(leg, leg.bounds().grown(touch))).toList(),
            Border::bounds);
  }

  List<Wall> walls(List<Wall> ofMap) {
    List<Wall> walls = new ArrayList<>();
    for (Wall wall : ofMap) {
      boolean reached = shapes.reaches(wall.leg().bounds().grown(touch));
      walls.addAll(
          reached
              ? along(wall.leg(), cut -> kept(wall, cut))
              : List.of(wall.part(welded(wall.leg()), 0, 1)));
    }
    candidates.forEach(leg -> walls.addAll(along(leg, this::added)));
    return walls;
  }

  /** The walls along the cuts of a leg; those in a row that are alike are joined again. */
  private List<Wall> along(PathLeg leg, Function<PathLeg, Optional<Wall>> wallAlong) {
    List<Wall> walls = new ArrayList<>();
    double start = 0;
    for (double end : cutsOf(leg)) {
      if ((end - start) * leg.length() > 2 * touch) {
        wallAlong.apply(welded(leg.part(start, end))).ifPresent(wall -> append(walls, wall));
        start = end;
      }
    }
    return walls;
  }

  private static void append(List<Wall> walls, Wall next) {
    Wall last = walls.isEmpty() ? null : walls.get(walls.size() - 1);
    if (last != null
        && last.part(next.leg(), 0, 0).equals(next)
        && last.fromFoot() == last.toFoot()) {
      boolean onward = last.leg().to().equals(next.leg().from());
      if (onward || next.leg().to().equals(last.leg().from())) {
        PathLeg first = onward ? last.leg() : next.leg();
        PathLeg second = onward ? next.leg() : last.leg();
        walls.set(
            walls.size() - 1,
            last.part(new PathLeg(first.from(), second.to(), first.turn() + second.turn()), 0, 1));
        return;
      }
    }
    walls.add(next);
  }

  private TreeSet<Double> cutsOf(PathLeg leg) {
    TreeSet<Double> cuts = new TreeSet<>(List.of(1.0));
    cuts.addAll(shapes.jointsAlong(leg, touch));
    Bounds box = leg.bounds();
    Set<Border> seen = new HashSet<>();
    for (int square : grid.squaresIn(box)) {
      for (Border border : borders.get(square)) {
        if (border.bounds.meets(box) && border.leg != leg && seen.add(border)) {
          cuts.addAll(leg.crossings(border.leg, touch));
        }
      }
    }
    return cuts;
  }

  private Optional<Wall> kept(Wall wall, PathLeg cut) {
    if (probe(cut, 1).changed || probe(cut, -1).changed) {
      return Optional.empty();
    }
    Wall part = wall.part(cut, wall.leg().shareOf(cut.from()), wall.leg().shareOf(cut.to()));
    return Optional.of(
        new Wall(
            cut,
            wall.kind(),
            wall.top(),
            wall.finish(),
            part.fromFoot() + riseAt(cut.from()),
            part.toFoot() + riseAt(cut.to()),
            wall.thickness()));
  }

  private Optional<Wall> added(PathLeg cut) {
    PathLeg leg = probe(cut, 1).space == Space.OPEN ? cut : cut.reversed();
    Probe front = probe(leg, 1);
    Probe back = probe(leg, -1);
    if (front.space != Space.OPEN
        || back.space == Space.OPEN
        || !front.changed && !back.changed
        || !built.add(List.of(leg.from(), welder.at(leg.pointAt(0.5)), leg.to()))) {
      return Optional.empty();
    }
    boolean block = back.space == Space.BLOCK;
    return Optional.of(
        new Wall(
            leg,
            block ? Wall.Kind.BLOCK : Wall.Kind.RAIL,
            hole.physics().get(block ? PhysicsConstant.BLOCK_HEIGHT : PhysicsConstant.RAIL_HEIGHT),
            block ? back.finish.ofWall() : SurfaceOverrides.USUAL,
            front.height + riseAt(leg.from()),
            front.height + riseAt(leg.to()),
            0));
  }

  private double riseAt(Point place) {
    return shapes.riseAt(place).heightAt(place);
  }

  /** Just in front of the middle of a leg, or with -1 just behind it. */
  private Probe probe(PathLeg leg, int side) {
    Point place = leg.beside(0.5, side * 10 * touch);
    Optional<Facet> under =
        facets.get(grid.squareAt(place.x(), place.y())).stream()
            .filter(facet -> ConvexPolygons.contains(facet.outline(), place))
            .max(Comparator.comparingDouble(facet -> facet.heightAt(place.x(), place.y())));
    Space before =
        under
            .map(facet -> facet.surface() == Surface.BLOCK ? Space.BLOCK : Space.OPEN)
            .orElse(Space.VOID);
    double height =
        under
            .filter(facet -> facet.surface() != Surface.RAMP)
            .map(facet -> facet.heightAt(place.x(), place.y()))
            .orElse(0.0);
    boolean takesAreas =
        under.map(facet -> !ShapedLayout.stands(facet)).orElse(shapes.addsGround());
    Optional<Area> area = takesAreas ? shapes.areaAt(place) : Optional.empty();
    if (area.isEmpty()) {
      return new Probe(
          before, false, under.map(Facet::overrides).orElse(SurfaceOverrides.USUAL), height);
    }
    Tile like = area.get().like();
    Space space = like == Tile.VOID ? Space.VOID : like == Tile.BLOCK ? Space.BLOCK : Space.OPEN;
    return new Probe(space, space != before, area.get().overridesOn(hole), height);
  }

  private PathLeg welded(PathLeg leg) {
    return new PathLeg(welder.at(leg.from()), welder.at(leg.to()), leg.turn());
  }
}
