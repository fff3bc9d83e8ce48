package dev.puttsmith.solver;

import dev.puttsmith.physics.Barrier;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.ConvexShape;
import dev.puttsmith.physics.Facet;
import dev.puttsmith.physics.Fixture;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.UniformGrid;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The walls that run through squares and not between them: those of fixtures, and on any ground but
 * tiles all. The lies in a square that one cuts may have nothing in common.
 */
final class SquareBarriers {
  private final UniformGrid grid;
  private final boolean[] cut;

  /** For each square, all walls that reach into it or into one beside it. */
  private final List<List<Segment>> near;

  SquareBarriers(PhysicsScene scene, UniformGrid grid) {
    this.grid = grid;
    HoleLayout layout = scene.layout();
    List<Segment> cutting = new ArrayList<>();
    List<Segment> all = new ArrayList<>();
    boolean tiled = layout.form() == HoleLayout.Form.TILED;
    for (Wall wall : layout.straightWalls(grid.side() / 100)) {
      if (wall.kind() != Wall.Kind.RAMP) {
        (wall.kind() == Wall.Kind.BANK || !tiled ? cutting : all).add(wall.face());
      }
    }
    List<ConvexShape> solids =
        Stream.concat(
                layout.fixtures().stream().map(Fixture::solids),
                scene.shutBarriers().stream().map(Barrier::body))
            .flatMap(List::stream)
            .filter(solid -> !solid.isDisc())
            .toList();
    solids.forEach(solid -> cutting.addAll(solid.lines()));
    List<ConvexShape> houses = solids.stream().filter(ConvexShape::isPolygon).toList();
    all.addAll(cutting);
    boolean any = !cutting.isEmpty() || !tiled;
    near = any ? sort(all) : List.of();
    cut = new boolean[grid.size()];
    List<List<Segment>> candidates = any ? sort(cutting) : List.of();
    double reach = grid.side() * Math.sqrt(0.5);
    for (int square = 0; square < candidates.size(); square++) {
      Point centre = grid.centreOf(square);
      cut[square] =
          candidates.get(square).stream().anyMatch(wall -> wall.distanceTo(centre) < reach)
              || houses.stream().anyMatch(house -> house.contains(centre));
    }
    if (!tiled) {
      cutAtOpenEdges(scene);
    }
  }

  private void cutAtOpenEdges(PhysicsScene scene) {
    List<List<Facet>> facets =
        grid.sort(scene.layout().facets(), facet -> Bounds.around(facet.outline()));
    double half = grid.side() / 2;
    for (int square = 0; square < cut.length; square++) {
      Point centre = grid.centreOf(square);
      cut[square] |=
          !facets.get(square).isEmpty()
              && !centre.oblong(0, -half, half, -half, half).stream().allMatch(scene::onCourse);
    }
  }

  private List<List<Segment>> sort(List<Segment> walls) {
    return grid.sort(
        walls, wall -> Bounds.around(List.of(wall.from(), wall.to())).grown(grid.side()));
  }

  boolean cuts(int square) {
    return cut[square];
  }

  /** Whether a wall stands between two points in the same square or in neighbouring ones. */
  boolean separates(Point one, Point other) {
    Segment way = new Segment(one, other);
    return near.get(grid.squareAt(one.x(), one.y())).stream()
        .anyMatch(wall -> straddles(wall, way) && straddles(way, wall));
  }

  private static boolean straddles(Segment line, Segment other) {
    double from = line.inFrontBy(other.from());
    double to = line.inFrontBy(other.to());
    return from * to <= 0 && from != to;
  }
}
