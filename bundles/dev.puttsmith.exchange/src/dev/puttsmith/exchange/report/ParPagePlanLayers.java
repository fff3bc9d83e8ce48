package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.solver.HeatMap;
import dev.puttsmith.solver.PlayerReport;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a par report adds to a {@link ParPagePlan}. */
record ParPagePlanLayers(ParPagePlan plan, PhysicsScene scene) {
  private static final int BANDS = 8;

  /** From few strokes to many. A few bands make a far smaller page than a colour a square. */
  static final List<Integer> HEAT =
      IntStream.range(0, BANDS).mapToObj(band -> HeatColours.at((double) band / BANDS)).toList();

  /** The strokes to go at the two ends of {@link #HEAT}. */
  record Range(double least, double greatest) {
    static Range of(HeatMap heat) {
      double[] all =
          heat.squares().stream()
              .mapToDouble(HeatMap.Square::strokesToGo)
              .filter(Double::isFinite)
              .sorted()
              .toArray();
      // The worst fiftieth is left out, so that one bad corner does not wash out the rest.
      return all.length == 0
          ? new Range(1, 2)
          : new Range(all[0], Math.max(all[0] + 0.1, all[all.length * 49 / 50]));
    }

    int band(double strokes) {
      return (int) Math.min(HEAT.size() - 1, HEAT.size() * (strokes - least) / (greatest - least));
    }
  }

  XmlElement heat(HeatMap heat) {
    Range range = Range.of(heat);
    double side = plan.length(heat.side());
    String square =
        "h"
            + XmlElement.numbers(side)
            + "v"
            + XmlElement.numbers(side)
            + "h"
            + XmlElement.numbers(-side)
            + "Z";
    Map<Integer, StringBuilder> bands = new TreeMap<>();
    for (HeatMap.Square each : heat.squares()) {
      Point centre = plan.place(each.centre());
      bands
          .computeIfAbsent(range.band(each.strokesToGo()), band -> new StringBuilder())
          .append("M" + XmlElement.numbers(centre.x() - side / 2, centre.y() - side / 2) + square);
    }
    XmlElement layer = new XmlElement("g");
    bands.forEach(
        (band, steps) ->
            layer.add(
                SvgElements.path("heat", steps)
                    .set("style", SvgElements.currentColour(HEAT.get(band)))));
    return layer.add(plan.laneRails());
  }

  XmlElement scatter(List<PlayerReport.Intent> route) {
    String dots =
        route.stream()
            .flatMap(intent -> intent.scatter().stream())
            .map(place -> SvgElements.through(List.of(plan.place(place))) + "h0")
            .collect(Collectors.joining());
    return SvgElements.path("scatter", dots).set("style", SvgElements.currentColour(plan.ink()));
  }

  XmlElement route(String styleClass, List<Shot> shots) {
    String way =
        shots.stream().map(shot -> wayOf(scene.play(shot).path())).collect(Collectors.joining());
    XmlElement layer =
        new XmlElement("g", styleClass)
            .add(SvgElements.path("casing", way), SvgElements.path("way", way));
    for (int stroke = 0; stroke < shots.size(); stroke++) {
      Point lie = plan.place(shots.get(stroke).from());
      layer.add(
          SvgElements.circle("lie", lie, 0.24),
          SvgElements.label("number", lie.x(), lie.y() + 0.115, Integer.toString(stroke + 1)));
    }
    return layer;
  }

  XmlElement traps(List<Point> places) {
    String crosses =
        places.stream()
            .map(
                place ->
                    SvgElements.through(List.of(plan.place(place)))
                        + "m-.13-.13l.26 .26m0-.26l-.26 .26")
            .collect(Collectors.joining());
    return SvgElements.path("trap", crosses);
  }

  /** Each leg is a stroke of the pen, which so lifts where a portal moves the ball. */
  private String wayOf(Trajectory path) {
    return path.legs().stream()
        .map(leg -> SvgElements.through(List.of(flat(leg.from()), flat(leg.to()))))
        .collect(Collectors.joining());
  }

  private Point flat(Point3 place) {
    return plan.place(new Point(place.x(), place.y()));
  }
}
