package dev.puttsmith.game.sites;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Windmill;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.ToDoubleFunction;

/**
 * The ground of a site on which people may walk, as small squares: open turf, paths, steps and
 * terraces. Walls, hedges, fences, tunnels, loops and windmills are in their way.
 */
final class WalkingGround {
  private static final double FINEST = 0.1;
  private static final int MOST_SQUARES = 250_000;

  /** The highest step that a walker takes, and the widest, which is over a rail and its edging. */
  private static final double HIGHEST_STEP = 0.22;

  private static final double WIDEST_STEP = 0.35;

  private static final List<FeatureKind> WALKED =
      List.of(FeatureKind.PATH, FeatureKind.STEPS, FeatureKind.TERRACE);
  static final List<FeatureKind> BARRIERS =
      List.of(FeatureKind.WALL, FeatureKind.HEDGE, FeatureKind.FENCE);

  /**
   * One square, on a hole or on a feature.
   *
   * @param owner a {@link HoleFootprint} or a {@link PlacedFeature}
   */
  record Square(Cell cell, Point centre, double level, Object owner) {}

  private final double side;
  private final Map<Cell, Square> squares = new LinkedHashMap<>();
  private final Set<Cell> barred = new HashSet<>();

  WalkingGround(SiteTerrain terrain) {
    double area = 0;
    List<PlacedFeature> walked =
        terrain.placedFeatures().stream()
            .filter(placed -> WALKED.contains(placed.feature().kind()))
            .toList();
    for (PlacedFeature placed : walked) {
      area += areaOf(FeatureRegion.of(placed.feature()).bounds());
    }
    for (HoleFootprint hole : terrain.holeFootprints()) {
      area += hole.bounds().map(WalkingGround::areaOf).orElse(0.0);
    }
    side = Math.max(FINEST, Math.sqrt(area / MOST_SQUARES));
    walked.forEach(placed -> lay(placed, Walkway.surfaceOf(placed.feature(), terrain)));
    terrain.holeFootprints().forEach(this::lay);
    for (Feature feature : terrain.features()) {
      if (BARRIERS.contains(feature.kind())) {
        FeatureRegion.of(feature).stepped(side / 3).forEach(at -> barred.add(cellAt(at)));
      }
    }
    barred.forEach(squares::remove);
  }

  Collection<Square> squares() {
    return squares.values();
  }

  double side() {
    return side;
  }

  Optional<Square> at(Point place) {
    return Optional.ofNullable(squares.get(cellAt(place)));
  }

  /** Each cell that can be walked to from a square. */
  Set<Cell> reachedFrom(Square start) {
    Set<Cell> reached = new HashSet<>(List.of(start.cell));
    Deque<Square> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Square here = open.remove();
      for (Direction way : Direction.values()) {
        stepFrom(here, way).filter(next -> reached.add(next.cell)).ifPresent(open::add);
      }
    }
    return reached;
  }

  private Optional<Square> stepFrom(Square here, Direction way) {
    Cell cell = here.cell.step(way);
    for (double gap = 0; gap < WIDEST_STEP && !barred.contains(cell); gap += side) {
      if (squares.containsKey(cell)) {
        return Optional.of(squares.get(cell))
            .filter(next -> Math.abs(next.level - here.level) <= HIGHEST_STEP);
      }
      cell = cell.step(way);
    }
    return Optional.empty();
  }

  private void lay(PlacedFeature placed, ToDoubleFunction<Point> surface) {
    FeatureRegion region = FeatureRegion.of(placed.feature());
    boolean squareEnds = placed.feature().kind().form() == Feature.Form.LINE;
    forEachIn(
        region.bounds(),
        (cell, centre) -> {
          if (region.distanceTo(centre) < Math.max(0, side / 2 - region.reach())
              && !(squareEnds && isBeyondAnEnd(region, centre))) {
            squares.put(cell, new Square(cell, centre, surface.applyAsDouble(centre), placed));
          }
        });
  }

  private static boolean isBeyondAnEnd(FeatureRegion region, Point place) {
    return region.shareAt(place) < 1e-9 || region.shareAt(place) > 1 - 1e-9;
  }

  private void lay(HoleFootprint hole) {
    for (HoleFootprint.Patch patch : hole.patches()) {
      forEachIn(
          patch.bounds(),
          (cell, centre) -> {
            double level = patch.plane().heightAt(centre);
            Square other = squares.get(cell);
            if (patch.finish() != LaneFinish.NET
                && patch.contains(centre)
                && (other == null || other.owner != hole || other.level < level)) {
              squares.put(cell, new Square(cell, centre, level, hole));
            }
          });
    }
    for (Footprint.Part part : obstructionsOf(hole)) {
      Footprint footprint =
          new Footprint(
              List.of(
                  new Footprint.Part(
                      part.corners().stream().map(hole.placed()::toSite).toList(),
                      hole.placed().metres(part.radius()))));
      forEachIn(
          footprint.bounds(),
          (cell, centre) -> {
            if (footprint.distanceTo(centre) <= 0) {
              barred.add(cell);
            }
          });
    }
  }

  private static List<Footprint.Part> obstructionsOf(HoleFootprint hole) {
    List<Footprint.Part> parts = new ArrayList<>();
    hole.hole()
        .all(Windmill.class)
        .forEach(
            mill -> parts.addAll(mill.footprintOn(hole.hole()).grown(LaneEdge.THICKNESS).parts()));
    for (LaidLane lane : hole.fairway().lanes()) {
      for (LaidSection section : lane.sections()) {
        section
            .hoop()
            .ifPresent(
                loop ->
                    parts.add(
                        new Footprint.Part(
                            List.of(loop.entry().at(), loop.exit().at()), loop.diameter() / 2)));
        List<Point> roof = section.roof(hole.hole().tileMetres());
        if (!roof.isEmpty()) {
          parts.add(new Footprint.Part(roof, 0));
        }
      }
    }
    return parts;
  }

  private void forEachIn(Bounds box, BiConsumer<Cell, Point> action) {
    Cell first = cellAt(new Point(box.left(), box.top()));
    Cell last = cellAt(new Point(box.right(), box.bottom()));
    for (int row = first.row(); row <= last.row(); row++) {
      for (int column = first.column(); column <= last.column(); column++) {
        action.accept(new Cell(column, row), new Point((column + 0.5) * side, (row + 0.5) * side));
      }
    }
  }

  private Cell cellAt(Point place) {
    return new Cell((int) Math.floor(place.x() / side), (int) Math.floor(place.y() / side));
  }

  private static double areaOf(Bounds box) {
    return box.width() * box.height();
  }
}
