package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
    Function<LaneStation, Point> seen =
        station -> new Point(placed.metres(station.along()), placed.levelOf(station.height()));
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
      names.add(joints.size() - 1 + " " + section.kind().label());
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
  XmlElement in(Bounds room, int planScale, ColourTable colours) {
    DoubleSummaryStatistics levels =
        Stream.concat(ground.stream(), loops.stream().map(Segment::to))
            .mapToDouble(Point::y)
            .filter(Double::isFinite)
            .summaryStatistics();
    double length = joints.get(joints.size() - 1).x();
    Point base = new Point(0, room.bottom());
    PaperTransform across =
        new PaperTransform(
            Math.max(planScale, PaperTransform.scaleFor(length, room.width())), base);
    // A loop is to stay round.
    double least = across.metres(loops.isEmpty() ? 15 : room.height() - 11);
    PaperTransform up =
        new PaperTransform(
            PaperTransform.scaleFor(
                Math.max(least, levels.getMax() - levels.getMin()), room.height() - 10),
            base);
    double left = (room.left() + room.right() - across.length(length)) / 2;
    UnaryOperator<Point> paper =
        at -> base.plus(left + across.length(at.x()), -8 - up.length(at.y() - levels.getMin()));
    XmlElement drawing =
        new XmlElement("g")
            .add(
                SvgElements.label("heading", 14, room.top() - 6.5, title),
                SvgElements.label(
                    "faint end",
                    room.right() + 4,
                    room.top() - 6.5,
                    "Lengths 1:" + across.scale() + ", heights 1:" + up.scale()),
                DrawingPrimitives.coloured(
                    earth(paper, room.bottom()), colours.of(Tile.GREEN).darker(0.25)),
                table(paper, room.bottom()));
    for (Segment loop : loops) {
      Point centre = paper.apply(loop.middle());
      drawing.add(
          DrawingPrimitives.coloured(new XmlElement("ellipse", "hoop"), ColourTable.RED)
              .set("cx", centre.x())
              .set("cy", centre.y())
              .set("rx", across.length(loop.length() / 2))
              .set("ry", up.length(loop.length() / 2)));
    }
    return drawing.add(
        SvgElements.circle("badge", paper.apply(tee).plus(0, -1.6), 1.2),
        DrawingPrimitives.flag(paper.apply(cup), 8, colours));
  }

  private XmlElement earth(UnaryOperator<Point> paper, double foot) {
    XmlElement earth = new XmlElement("g");
    List<Point> run = new ArrayList<>();
    for (int i = 0; i <= ground.size(); i++) {
      if (i < ground.size() && Double.isFinite(ground.get(i).y())) {
        run.add(paper.apply(ground.get(i)));
      } else if (!run.isEmpty()) {
        String top = SvgElements.through(run);
        earth.add(
            SvgElements.path(
                "earth",
                top
                    + "V"
                    + XmlElement.numbers(foot)
                    + "H"
                    + XmlElement.numbers(run.get(0).x())
                    + "Z"),
            SvgElements.path("turf", top));
        run.clear();
      }
    }
    return earth;
  }

  /** Under the profile: each stretch, and the distance and the level at each joint. */
  private XmlElement table(UnaryOperator<Point> paper, double top) {
    XmlElement table =
        new XmlElement("g")
            .add(
                SvgElements.label("faint", 14, top + 11, "Distance"),
                SvgElements.label("faint", 14, top + 16, "Level"));
    double taken = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < joints.size(); i++) {
      Point at = paper.apply(joints.get(i));
      table.add(DrawingPrimitives.line("section", at.x(), at.y(), at.x(), top + 7.5));
      if (at.x() > taken) {
        table.add(
            SvgElements.label(
                "plain middle", at.x(), top + 11, DrawingPrimitives.figure(joints.get(i).x())),
            SvgElements.label(
                "level middle", at.x(), top + 16, DrawingPrimitives.level(joints.get(i).y())));
        taken = at.x() + 8;
      }
      if (i < names.size()) {
        double width = paper.apply(joints.get(i + 1)).x() - at.x();
        table.add(
            SvgElements.rect("blank", at.x(), top, width, 6),
            DrawingPrimitives.fitted(
                "middle",
                new Point(at.x() + width / 2, top + 3.9),
                names.get(i),
                2.6,
                width - 0.5));
      }
    }
    return table;
  }
}
