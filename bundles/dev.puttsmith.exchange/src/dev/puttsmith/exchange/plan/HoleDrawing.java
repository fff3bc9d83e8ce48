package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.HoleShapes;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * A hole from above, without its garden.
 *
 * @param paper where a place of the site is on the sheet
 */
record HoleDrawing(HoleMeasurements measurements, UnaryOperator<Point> paper, ColourTable colours) {
  static final Rgba EDGING = Rgba.of(0xcfc8b8);
  static final Rgba FOOTING = Rgba.of(0x7a3b22);

  /** In millimetres: the least radius of what stands on the hole, and thickness of its rails. */
  private static final double LEAST = 0.64;

  private static final double LEAST_TEXTURED_TILE = 2.5;
  private static final Rgba ROOF = Rgba.of(0x4d6b3a);

  /** How far, in millimetres, a label may move to give way to another. */
  static final int LABEL_REACH = 12;

  void ground(SheetCanvas canvas) {
    Fairway fairway = measurements.holeFootprint().fairway();
    double tile = place(new Point(0, 0)).distanceTo(place(new Point(1, 0)));
    HoleShapes shapes = new HoleShapes(measurements.hole(), fairway, colours, LEAST / tile);
    canvas
        .stroke(
            FOOTING,
            PlanPath.of(
                    measurements.footings().stream()
                        .map(
                            footing ->
                                PlanPath.through(
                                    List.of(footing.line().from(), footing.line().to()))))
                .moved(paper),
            0.9)
        .stroke(
            EDGING,
            PlanPath.along(
                    measurements.border().stream()
                        .filter(leg -> leg.kind().isEdged())
                        .map(BorderLeg::face)
                        .toList())
                .moved(paper),
            2 * tile * (LaneEdge.THICKNESS + LaneEdge.EDGING))
        .add(PlanShape.moved(shapes.ground(tile >= LEAST_TEXTURED_TILE), this::place));
    for (LaidLane lane : fairway.lanes()) {
      canvas.dashed(
          Rgba.WHITE, lane.line().stream().map(station -> place(station.at())).toList(), 0.25, 2);
      for (LaidSection section : lane.sections()) {
        List<Point> roof =
            section.roof(measurements.hole().tileMetres()).stream().map(this::place).toList();
        Segment.around(roof)
            .forEach(side -> canvas.dashed(ROOF, List.of(side.from(), side.to()), 0.35, 1.5));
      }
    }
    canvas
        .add(PlanShape.moved(shapes.obstacles(), this::place))
        .add(PlanShape.moved(shapes.cup(), this::place));
  }

  /** Its number on its tee, a flag in its cup, and the levels of both. */
  void labels(SheetCanvas canvas, MeasureWriter measures) {
    Point tee = paper.apply(new Point(measurements.tee().x(), measurements.tee().y()));
    Point cup = paper.apply(new Point(measurements.cup().x(), measurements.cup().y()));
    canvas
        .badge(tee, 2.9)
        .add(
            SheetText.of(
                    SheetText.Style.PALE, tee.plus(0, 1.2), Integer.toString(measurements.number()))
                .centred())
        .flag(cup, 6, colours.flag())
        .add(
            SheetText.of(
                    SheetText.Style.LEVEL, tee.plus(0, 6), measures.level(measurements.tee().z()))
                .centred()
                .withHalo())
        .add(
            SheetText.of(
                    SheetText.Style.LEVEL, cup.plus(0, 4.6), measures.level(measurements.cup().z()))
                .centred()
                .withHalo());
  }

  /** The name of each kind of device, beside the first of them. */
  void names(SheetCanvas canvas) {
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
    named.forEach(
        (name, at) ->
            canvas.addWhereClear(
                SheetText.of(SheetText.Style.SMALL, place(at).plus(0, 5), name)
                    .centred()
                    .withHalo(),
                LABEL_REACH));
  }

  Point place(Point tiles) {
    return paper.apply(measurements.holeFootprint().placed().toSite(tiles));
  }
}
