package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.HoleShapes;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
import java.util.Map;

/** A hole from above, without its garden. */
record HoleDrawing(HoleMeasurements measurements, PaperTransform view, ColourTable colours) {
  /** In millimetres: the least radius of what stands on the hole, and thickness of its rails. */
  private static final double LEAST = 0.64;

  private static final double LEAST_TEXTURED_TILE = 2.5;

  XmlElement ground(SvgPainter painter) {
    PlacedHole placed = measurements.holeFootprint().placed();
    Fairway fairway = measurements.holeFootprint().fairway();
    double tile = view.length(placed.metres(1));
    HoleShapes shapes = new HoleShapes(placed.hole(), fairway, colours, LEAST / tile);
    XmlElement drawing =
        new XmlElement("g")
            .add(
                SvgElements.tip(placed.hole().title()),
                painter.group(
                    PlanShape.moved(shapes.ground(tile >= LEAST_TEXTURED_TILE), this::place)));
    for (LaidLane lane : fairway.lanes()) {
      PlanPath line = PlanPath.through(lane.line().stream().map(LaneStation::at).toList());
      drawing.add(
          SvgElements.path(
              "putting-line", SvgElements.stepsOf(line.withArcs().moved(this::place))));
    }
    return drawing.add(
        painter.group(PlanShape.moved(shapes.obstacles(), this::place)),
        painter.group(PlanShape.moved(shapes.cup(), this::place)));
  }

  /** Its number on its tee, a flag in its cup, and the levels of both. */
  XmlElement labels() {
    Point tee = view.place(measurements.tee());
    Point cup = view.place(measurements.cup());
    return names()
        .add(
            SvgElements.circle("badge", tee, 2.9),
            SvgElements.label(
                "pale number middle",
                tee.x(),
                tee.y() + 1.2,
                Integer.toString(measurements.number())),
            DrawingPrimitives.flag(cup, 6, colours),
            DrawingPrimitives.haloed(
                "level middle", tee.plus(0, 6), DrawingPrimitives.level(measurements.tee().z())),
            DrawingPrimitives.haloed(
                "level middle", cup.plus(0, 4.6), DrawingPrimitives.level(measurements.cup().z())));
  }

  /** Below the first device of each kind, and below each loop. */
  private XmlElement names() {
    Map<String, Point> named = new LinkedHashMap<>();
    measurements.hole().obstacles().stream()
        .filter(HoleMeasurements::isObstacle)
        .forEach(device -> named.putIfAbsent(device.label(), device.at()));
    measurements
        .layout()
        .all(LoopFixture.class)
        .forEach(
            loop ->
                named.putIfAbsent(
                    SectionKind.LOOP.label(), measurements.hole().toTiles(loop.entry())));
    XmlElement names = new XmlElement("g");
    named.forEach(
        (name, at) ->
            names.add(DrawingPrimitives.haloed("small middle", place(at).plus(0, 5), name)));
    return names;
  }

  Point place(Point tiles) {
    return view.place(measurements.holeFootprint().placed().toSite(tiles));
  }
}
