package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.HoleMarks;
import dev.puttsmith.exchange.svg.Tag;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.lanes.Finish;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Loop;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** A hole from above, without its garden. */
record HoleDrawing(Survey survey, View view) {
  private static final double SYMBOL = 4;

  Tag ground() {
    HoleMarks marks = new HoleMarks(survey.hole(), survey.layout(), this::place, SYMBOL);
    Tag drawing = new Tag("g").tip(survey.hole().title()).add(marks.ground());
    for (Finish finish : List.of(Finish.DECK, Finish.STONE, Finish.TUNNEL)) {
      String outlines =
          survey.plat().patches().stream()
              .filter(patch -> patch.finish() == finish)
              .map(patch -> view.through(patch.outline()) + "Z")
              .collect(Collectors.joining());
      drawing.add(Tag.path("on-" + Tree.word(finish), outlines));
    }
    for (LaidLane lane : survey.plat().fairway().lanes()) {
      drawing.add(
          Tag.path(
              "putting-line",
              Tag.through(lane.line().stream().map(station -> place(station.at())).toList())));
    }
    Tag cup =
        marks.disc("cup", survey.layout().cup(), survey.hole().physics().get(Constant.CUP_RADIUS));
    return drawing.add(marks.rails(), marks.fixtures(), cup);
  }

  /** Its number on its tee, a flag in its cup, and the levels of both. */
  Tag labels() {
    Point tee = view.place(survey.tee());
    Point cup = view.place(survey.cup());
    return names()
        .add(
            Tag.circle("badge", tee, 2.9),
            Tag.label(
                "pale number middle", tee.x(), tee.y() + 1.2, Integer.toString(survey.number())),
            Tag.path("flag", Tag.through(List.of(cup)) + "v-6l3.6 1.2l-3.6 1.2"),
            Pen.haloed("level middle", tee.plus(0, 6), Pen.level(survey.tee().z())),
            Pen.haloed("level middle", cup.plus(0, 4.6), Pen.level(survey.cup().z())));
  }

  /** Below the first device of each kind, and below each loop. */
  private Tag names() {
    Map<String, Point> named = new LinkedHashMap<>();
    survey.hole().devices().forEach(device -> named.putIfAbsent(device.label(), device.at()));
    survey
        .layout()
        .all(Loop.class)
        .forEach(
            loop ->
                named.putIfAbsent(Section.Kind.LOOP.label(), survey.hole().toTiles(loop.entry())));
    Tag names = new Tag("g");
    named.forEach((name, at) -> names.add(Pen.haloed("small middle", place(at).plus(0, 5), name)));
    return names;
  }

  Point place(Point tiles) {
    return view.place(survey.plat().placed().toSite(tiles));
  }
}
