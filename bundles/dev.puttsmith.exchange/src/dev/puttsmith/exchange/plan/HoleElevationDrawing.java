package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.shapes.GroundShapes;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hole seen from the side. Points are a distance and a level, in metres.
 *
 * @param ground with a level that is not a number where there is a gap
 * @param joints where each stretch begins, and where the last one ends
 * @param names of the stretches
 * @param loops the foot and the top of each
 */
record HoleElevationDrawing(
    String title,
    List<Point> ground,
    List<Point> joints,
    List<String> names,
    List<Segment> loops,
    Point tee,
    Point cup) {
  private static final int SAMPLES = 400;
  private static final Rgba EARTH = Rgba.of(0xeadfc8);

  static HoleElevationDrawing of(HoleMeasurements measurements) {
    List<LaidLane> lanes = measurements.holeFootprint().fairway().lanes();
    boolean oneLane = measurements.hole().isLanesAlone() && lanes.get(0).cup().isPresent();
    if (oneLane) {
      return along(lanes.get(0), measurements);
    }
    List<Point> way =
        measurements.holeFootprint().way().stream().map(measurements.hole()::centreOf).toList();
    return way.isEmpty()
        ? through(
            List.of(measurements.layout().tee(), measurements.layout().cup()),
            "Profile straight from tee to cup",
            measurements)
        : through(way, "Profile along the shortest way", measurements);
  }

  private static HoleElevationDrawing along(LaidLane lane, HoleMeasurements measurements) {
    PlacedHole placed = measurements.holeFootprint().placed();
    GroundShapes shapes = new GroundShapes(measurements.hole());
    Function<LaneStation, Point> seen =
        station ->
            new Point(
                placed.metres(station.along()),
                placed.levelOf(
                    shapes
                        .lifted(new Point3(station.at().x(), station.at().y(), station.height()))
                        .z()));
    List<Point> ground = new ArrayList<>();
    for (int i = 0; i <= SAMPLES; i++) {
      LaneStation station = lane.stationAt(lane.length() * i / SAMPLES);
      boolean gap =
          measurements
              .holeFootprint()
              .fairway()
              .slabAt(station.at())
              .filter(slab -> slab.finish() == LaneFinish.NET)
              .isPresent();
      ground.add(seen.apply(station).plus(0, gap ? Double.NaN : 0));
    }
    List<Point> joints = new ArrayList<>(List.of(ground.get(0)));
    List<String> names = new ArrayList<>();
    List<Segment> loops = new ArrayList<>();
    for (LaidSection section : lane.sections()) {
      joints.add(seen.apply(section.end()));
      names.add(joints.size() - 1 + " " + BuilderTerms.of(section.kind()));
      section
          .hoop()
          .ifPresent(
              loopTrack -> {
                Point foot = seen.apply(loopTrack.entry());
                loops.add(new Segment(foot, foot.plus(0, placed.metres(loopTrack.diameter()))));
              });
    }
    Function<Point, Point> mark =
        place -> seen.apply(lane.stationAt(lane.alongAt(measurements.hole().toTiles(place))));
    return new HoleElevationDrawing(
        "Profile along the putting line",
        ground,
        joints,
        names,
        loops,
        mark.apply(measurements.layout().tee()),
        mark.apply(measurements.layout().cup()));
  }

  private static HoleElevationDrawing through(
      List<Point> way, String title, HoleMeasurements measurements) {
    List<Point> ground = new ArrayList<>();
    int steps = SAMPLES / way.size() + 1;
    double length = 0;
    for (int leg = 1; leg < way.size(); leg++) {
      double run = measurements.metres(way.get(leg - 1).distanceTo(way.get(leg)));
      for (int step = leg == 1 ? 0 : 1; step <= steps; step++) {
        double share = (double) step / steps;
        Point place = FeatureRegion.between(way.get(leg - 1), way.get(leg), share);
        double height = measurements.layout().groundAt(place).orElse(Double.NaN);
        ground.add(
            new Point(
                length + run * share,
                measurements.holeFootprint().placed().level() + measurements.metres(height)));
      }
      length += run;
    }
    List<Point> ends =
        List.of(new Point(0, measurements.tee().z()), new Point(length, measurements.cup().z()));
    return new HoleElevationDrawing(
        title, ground, ends, List.of(""), List.of(), ends.get(0), ends.get(1));
  }

  /** At the plan's scale if it fits, with its heights up to about three times as large. */
  void draw(
      SheetCanvas canvas, Bounds room, int planScale, ColourTable colours, MeasureWriter measures) {
    DoubleSummaryStatistics levels =
        Stream.concat(ground.stream(), loops.stream().map(Segment::to))
            .mapToDouble(Point::y)
            .filter(Double::isFinite)
            .summaryStatistics();
    double length = joints.get(joints.size() - 1).x();
    Point base = new Point(0, room.bottom());
    PaperTransform across =
        new PaperTransform(
            Math.max(planScale, PaperTransform.scaleFor(length, room.width(), measures.units())),
            base);
    // A loop is to stay round.
    double least = across.metres(loops.isEmpty() ? 15 : room.height() - 11);
    PaperTransform up =
        new PaperTransform(
            PaperTransform.scaleFor(
                Math.max(least, levels.getMax() - levels.getMin()),
                room.height() - 10,
                measures.units()),
            base);
    double left = (room.left() + room.right() - across.length(length)) / 2;
    UnaryOperator<Point> paper =
        at -> base.plus(left + across.length(at.x()), -8 - up.length(at.y() - levels.getMin()));
    canvas.add(
        SheetText.of(
                SheetText.Style.FAINT,
                room.right() + 4,
                room.top() - 6.5,
                "Lengths 1:" + across.scale() + ", heights 1:" + up.scale())
            .ending());
    earth(
        canvas,
        ground.stream().map(paper).toList(),
        room.bottom(),
        colours.of(Tile.GREEN).darker(0.25),
        0.9);
    table(canvas, paper, room.bottom(), measures);
    for (Segment loop : loops) {
      canvas.stroke(
          ColourTable.RED,
          PlanPath.around(
              IntStream.range(0, 72)
                  .mapToObj(
                      step -> paper.apply(loop.middle().towards(5 * step, loop.length() / 2, 0)))
                  .toList()),
          0.7);
    }
    canvas.badge(paper.apply(tee).plus(0, -1.6), 1.2).flag(paper.apply(cup), 8, colours.flag());
  }

  /**
   * Ground in section, down to a foot, with a line on top. It has a gap where a point's y is not a
   * number.
   */
  static void earth(SheetCanvas canvas, List<Point> surface, double foot, Rgba top, double width) {
    List<Point> run = new ArrayList<>();
    for (int i = 0; i <= surface.size(); i++) {
      if (i < surface.size() && Double.isFinite(surface.get(i).y())) {
        run.add(surface.get(i));
      } else if (!run.isEmpty()) {
        PlanPath line = PlanPath.through(run).withArcs();
        run.addAll(
            List.of(new Point(run.get(run.size() - 1).x(), foot), new Point(run.get(0).x(), foot)));
        canvas.fill(EARTH, PlanPath.around(run).withArcs()).stroke(top, line, width);
        run.clear();
      }
    }
  }

  /** Under the profile: each stretch, and the distance and the level at each joint. */
  private void table(
      SheetCanvas canvas, UnaryOperator<Point> paper, double top, MeasureWriter measures) {
    canvas
        .add(SheetText.of(SheetText.Style.FAINT, 14, top + 11, "Chainage"))
        .add(SheetText.of(SheetText.Style.FAINT, 14, top + 16, "Level"));
    double taken = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < joints.size(); i++) {
      Point at = paper.apply(joints.get(i));
      canvas.dashed(
          SheetCanvas.INK, List.of(at, new Point(at.x(), top + 7.5)), SheetCanvas.HAIRLINE, 1);
      if (at.x() > taken) {
        canvas
            .add(
                SheetText.of(
                        SheetText.Style.PLAIN, at.x(), top + 11, measures.length(joints.get(i).x()))
                    .centred())
            .add(
                SheetText.of(
                        SheetText.Style.LEVEL, at.x(), top + 16, measures.level(joints.get(i).y()))
                    .centred());
        taken = at.x() + 11;
      }
      if (i < names.size()) {
        double right = paper.apply(joints.get(i + 1)).x();
        canvas
            .blank(PlanPath.around(new Bounds(at.x(), top, right, top + 6)))
            .add(
                SheetText.of(SheetText.Style.PLAIN, (at.x() + right) / 2, top + 3.9, names.get(i))
                    .centred()
                    .within(Math.max(1, right - at.x() - 0.5)));
      }
    }
  }
}
