package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.themes.RailStyle;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * A straight or round length of what borders a hole, on the site.
 *
 * @param face where the ball meets it
 * @param fromLevel of the turf at its start
 */
record BorderLeg(Kind kind, PathLeg face, double fromLevel, double toLevel, double height) {
  /** What it is built as. */
  enum Kind {
    TIMBER("Timber rail"),
    EDGED_TIMBER("Timber rail"),
    STONE("Stone border"),
    GLASS("Glass wall"),
    BLOCK("Block"),
    OPEN("Open edge");

    final String label;

    Kind(String label) {
      this.label = label;
    }

    boolean isRail() {
      return compareTo(STONE) <= 0;
    }

    /** Whether stonework stands behind the rail's own thickness. */
    boolean isEdged() {
      return this == EDGED_TIMBER || this == STONE;
    }
  }

  /** Those of its lanes, and then those of its map and its areas. */
  static List<BorderLeg> allOf(HoleFootprint hole) {
    List<BorderLeg> all = new ArrayList<>();
    GroundShapes shapes = new GroundShapes(hole.hole());
    for (List<LaneEdge> outline : hole.fairway().outlines()) {
      int first = 0;
      for (int i = 1; i <= outline.size(); i++) {
        if (i == outline.size()
            || outline.get(i).section() != outline.get(first).section()
            || kindOf(outline.get(i), hole) != kindOf(outline.get(first), hole)) {
          all.addAll(along(outline.subList(first, i), hole, shapes));
          first = i;
        }
      }
    }
    if (!hole.hole().isLanesAlone()) {
      all.addAll(ofWalls(hole));
    }
    return all;
  }

  double levelAt(double share) {
    return fromLevel + share * (toLevel - fromLevel);
  }

  private static Kind kindOf(LaneEdge edge, HoleFootprint hole) {
    if (edge.rim() != LaneRim.RAIL) {
      return edge.rim() == LaneRim.UNSEEN ? Kind.GLASS : Kind.OPEN;
    }
    if (!hole.hole().isLanesAlone() || hole.fairway().isOnBeams(edge)) {
      return Kind.TIMBER;
    }
    return hole.hole().theme().rails() == RailStyle.STONE ? Kind.STONE : Kind.EDGED_TIMBER;
  }

  /** Lanes are laid as chords, of which this makes arcs again. */
  private static List<BorderLeg> along(
      List<LaneEdge> run, HoleFootprint hole, GroundShapes shapes) {
    PlacedHole placed = hole.placed();
    Map<Point, Double> levels = new HashMap<>();
    BiConsumer<Point, Double> note =
        (at, height) ->
            levels.put(at, placed.levelOf(shapes.lifted(new Point3(at.x(), at.y(), height)).z()));
    for (LaneEdge edge : run) {
      note.accept(edge.face().from(), edge.fromHeight());
      note.accept(edge.face().to(), edge.toHeight());
    }
    return run.get(0).finish() == LaneFinish.NET
        ? List.of()
        : new PlanPath(
                run.stream()
                    .map(edge -> new PlanPath.Step(edge.face().from(), edge.face().to(), 0))
                    .toList())
            .withArcs().steps().stream()
                .map(
                    step ->
                        new BorderLeg(
                            kindOf(run.get(0), hole),
                            new PathLeg(
                                placed.toSite(step.from()), placed.toSite(step.to()), step.turn()),
                            levels.get(step.from()),
                            levels.get(step.to()),
                            placed.metres(run.get(0).rail())))
                .toList();
  }

  private static List<BorderLeg> ofWalls(HoleFootprint footprint) {
    Hole hole = footprint.hole();
    PlacedHole placed = footprint.placed();
    List<BorderLeg> all = new ArrayList<>();
    for (Wall wall :
        hole.withLand(new Land(List.of(), hole.land().slopes(), List.of()))
            .unfinishedLayout()
            .walls()) {
      PathLeg leg =
          new PathLeg(
              hole.toTiles(wall.leg().from()), hole.toTiles(wall.leg().to()), wall.leg().turn());
      for (double[] run :
          wall.kind() == Wall.Kind.RAIL || wall.kind() == Wall.Kind.BLOCK
              ? footprint.fairway().uncovered(leg.chord())
              : List.<double[]>of()) {
        PathLeg part = leg.part(run[0], run[1]);
        all.add(
            new BorderLeg(
                wall.kind() == Wall.Kind.RAIL ? Kind.TIMBER : Kind.BLOCK,
                new PathLeg(placed.toSite(part.from()), placed.toSite(part.to()), part.turn()),
                placed.levelOf(wall.footAt(run[0]) / hole.scale()),
                placed.levelOf(wall.footAt(run[1]) / hole.scale()),
                placed.metres(Math.min(1, wall.top() / hole.scale()))));
      }
    }
    return all;
  }
}
