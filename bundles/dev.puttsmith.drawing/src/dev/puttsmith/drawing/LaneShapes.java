package dev.puttsmith.drawing;

import static dev.puttsmith.drawing.ColourTable.DARK;
import static dev.puttsmith.drawing.ColourTable.RED;
import static dev.puttsmith.drawing.ColourTable.STEEL;
import static dev.puttsmith.drawing.Rgba.WHITE;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.LoopTrack;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The drawing of a hole's lanes. Higher turf is lighter, and covers what passes beneath it. */
record LaneShapes(Hole hole, Fairway fairway, ColourTable colours) {
  /** The difference in height, in metres, that takes the whole range of greens. */
  private static final double LEAST_RELIEF = 0.3;

  private static final double PLANK = 0.14;
  private static final int MOST_PLANKS = 60;

  private record Stretch(int lane, int number, LaidSection laid) {
    double height() {
      return (laid.start().height() + laid.end().height()) / 2;
    }

    boolean has(LaneEdge edge) {
      return edge.lane() == lane && edge.section() == number;
    }
  }

  List<PlanShape> all() {
    List<Stretch> stretches = new ArrayList<>();
    for (int lane = 0; lane < fairway.lanes().size(); lane++) {
      List<LaidSection> sections = fairway.lanes().get(lane).sections();
      for (int number = 0; number < sections.size(); number++) {
        stretches.add(new Stretch(lane, number, sections.get(number)));
      }
    }
    stretches.sort(Comparator.comparingDouble(Stretch::height));
    var heights = stretches.stream().mapToDouble(Stretch::height).summaryStatistics();
    double relief = Math.max(LEAST_RELIEF / hole.tileMetres(), heights.getMax() - heights.getMin());
    double middle = (heights.getMax() + heights.getMin()) / 2;
    Rgba green = colours.of(LaneFinish.TURF);
    ShapeBuilder shapes = new ShapeBuilder();
    for (Stretch stretch : stretches) {
      // On paper the levels are written, and the turf is to match the key.
      double above = colours.print() ? 0 : (stretch.height() - middle) / relief;
      ground(
          shapes,
          stretch.laid,
          above < 0 ? green.darker(-0.2 * above) : green.lighter(0.36 * above));
      Predicate<LaneEdge> bare = edge -> stretch.has(edge) && edge.rim() != LaneRim.RAIL;
      shapes.line(green.towards(DARK, 0.5), faces(bare), 0, 1).addAll(rails(stretch::has));
      stretch.laid.hoop().ifPresent(loop -> hoop(shapes, loop));
    }
    return shapes.build();
  }

  /**
   * Each stands behind its face, but for where an island is too narrow for that. Glass walls are
   * blue.
   */
  List<PlanShape> rails(Predicate<LaneEdge> wanted) {
    Predicate<LaneEdge> railed = wanted.and(edge -> edge.rim() == LaneRim.RAIL);
    return new ShapeBuilder()
        .line(
            colours.rail(),
            faces(railed.and(this::hasRoomBehind)).toTheLeft(LaneEdge.THICKNESS / 2),
            LaneEdge.THICKNESS,
            1)
        .line(
            colours.rail(),
            faces(railed.and(edge -> !hasRoomBehind(edge))),
            LaneEdge.THICKNESS / 3,
            1)
        .line(
            ColourTable.GLASS,
            faces(wanted.and(edge -> edge.rim() == LaneRim.UNSEEN)),
            LaneEdge.THICKNESS / 3,
            2)
        .build();
  }

  private boolean hasRoomBehind(LaneEdge edge) {
    PathLeg face = PathLeg.of(edge.face());
    return Stream.of(0.02, 0.98)
            .map(share -> face.beside(share, -LaneEdge.THICKNESS))
            .noneMatch(
                behind ->
                    fairway
                        .slabAt(behind)
                        .filter(
                            slab ->
                                slab.finish() != LaneFinish.NET
                                    && Math.abs(slab.plane().heightAt(behind) - edge.heightAt(0.5))
                                        < LEAST_RELIEF / 2)
                        .isPresent())
        || face.length() > 4 * LaneEdge.THICKNESS;
  }

  private PlanPath faces(Predicate<LaneEdge> wanted) {
    Fairway chosen =
        new Fairway(List.of(), List.of(), fairway.edges().stream().filter(wanted).toList());
    return PlanPath.of(
            chosen.outlines().stream()
                .flatMap(List::stream)
                .map(edge -> PlanPath.through(List.of(edge.face().from(), edge.face().to()))))
        .withArcs();
  }

  private void ground(ShapeBuilder shapes, LaidSection laid, Rgba turf) {
    List<LaneRibbon> ribbons = new ArrayList<>(laid.ribbons());
    ribbons.sort(Comparator.comparing(ribbon -> ribbon.finish() != LaneFinish.NET));
    for (LaneRibbon ribbon : ribbons) {
      Rgba colour = ribbon.finish() == LaneFinish.TURF ? turf : colours.of(ribbon.finish());
      // Its own outline hides the seam with the next.
      shapes.outlined(colour, colour, PlanPath.around(ribbon.outline()).withArcs());
      if (ribbon.finish() == LaneFinish.DECK || ribbon.finish() == LaneFinish.NET) {
        double length = ribbon.first().at().distanceTo(ribbon.last().at());
        int planks = (int) Math.min(MOST_PLANKS, length / PLANK);
        for (int plank = 1; plank < planks; plank++) {
          LaneStation joint = ribbon.first().towards(ribbon.last(), (double) plank / planks);
          shapes.line(colour.towards(DARK, 0.35), joint.left(), joint.right(), 0);
        }
      }
    }
    if (laid.kind() != SectionKind.GREEN) {
      shapes.line(WHITE.withAlpha(90), laid.end().left(), laid.end().right(), 0);
    }
  }

  private static void hoop(ShapeBuilder shapes, LoopTrack loop) {
    PlanPath track =
        PlanPath.through(
            IntStream.rangeClosed(0, 24)
                .mapToObj(step -> loop.trackAt(step / 24.0))
                .map(place -> new Point(place.x(), place.y()))
                .toList());
    shapes.line(STEEL, track, loop.entry().width() + LaneEdge.THICKNESS, 2);
    shapes.line(RED, track, 0.6 * loop.entry().width(), 1);
  }
}
