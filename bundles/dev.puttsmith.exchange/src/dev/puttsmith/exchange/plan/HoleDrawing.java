package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.exchange.svg.SvgHoleShapes;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.LoopFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A hole from above, without its garden. */
record HoleDrawing(HoleMeasurements measurements, PaperTransform view) {
  private static final double SYMBOL = 4;

  MarkupElement ground() {
    SvgHoleShapes marks =
        new SvgHoleShapes(measurements.hole(), measurements.layout(), this::place, SYMBOL);
    MarkupElement drawing =
        new MarkupElement("g").tip(measurements.hole().title()).add(marks.ground());
    for (LaneFinish finish : List.of(LaneFinish.DECK, LaneFinish.STONE, LaneFinish.TUNNEL)) {
      String outlines =
          measurements.holeFootprint().patches().stream()
              .filter(patch -> patch.finish() == finish)
              .map(patch -> view.through(patch.outline()) + "Z")
              .collect(Collectors.joining());
      drawing.add(MarkupElement.path("on-" + DataBuilder.word(finish), outlines));
    }
    for (LaidLane lane : measurements.holeFootprint().fairway().lanes()) {
      drawing.add(
          MarkupElement.path(
              "putting-line",
              MarkupElement.through(
                  lane.line().stream().map(station -> place(station.at())).toList())));
    }
    MarkupElement cup =
        marks.disc(
            "cup",
            measurements.layout().cup(),
            measurements.hole().physics().get(PhysicsConstant.CUP_RADIUS));
    return drawing.add(marks.rails(), marks.fixtures(), cup);
  }

  /** Its number on its tee, a flag in its cup, and the levels of both. */
  MarkupElement labels() {
    Point tee = view.place(measurements.tee());
    Point cup = view.place(measurements.cup());
    return names()
        .add(
            MarkupElement.circle("badge", tee, 2.9),
            MarkupElement.label(
                "pale number middle",
                tee.x(),
                tee.y() + 1.2,
                Integer.toString(measurements.number())),
            MarkupElement.path(
                "flag", MarkupElement.through(List.of(cup)) + "v-6l3.6 1.2l-3.6 1.2"),
            DrawingPrimitives.haloed(
                "level middle", tee.plus(0, 6), DrawingPrimitives.level(measurements.tee().z())),
            DrawingPrimitives.haloed(
                "level middle", cup.plus(0, 4.6), DrawingPrimitives.level(measurements.cup().z())));
  }

  /** Below the first device of each kind, and below each loop. */
  private MarkupElement names() {
    Map<String, Point> named = new LinkedHashMap<>();
    measurements.hole().devices().forEach(device -> named.putIfAbsent(device.label(), device.at()));
    measurements
        .layout()
        .all(LoopFixture.class)
        .forEach(
            loop ->
                named.putIfAbsent(
                    Section.Kind.LOOP.label(), measurements.hole().toTiles(loop.entry())));
    MarkupElement names = new MarkupElement("g");
    named.forEach(
        (name, at) ->
            names.add(DrawingPrimitives.haloed("small middle", place(at).plus(0, 5), name)));
    return names;
  }

  Point place(Point tiles) {
    return view.place(measurements.holeFootprint().placed().toSite(tiles));
  }
}
