package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.physics.Point;
import dev.puttsmith.solver.PlayerReport;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.DoubleStream;

/** The page's two charts: a player's scores on a hole, and the course hole by hole. */
final class ParPageCharts {
  private static final int HISTOGRAM_WIDTH = 180;
  private static final int HISTOGRAM_FOOT = 44;
  private static final int WIDTH = 1000;
  private static final int LEFT = 28;
  private static final int HEAD = 12;
  private static final int FOOT = 210;
  private static final int LETTER = 7;

  private ParPageCharts() {}

  /** Scores within par are solid, and those above it pale. */
  static XmlElement histogram(Histogram histogram, OptionalInt par) {
    XmlElement chart =
        SvgElements.svg(
            "histogram", "Share of rounds by strokes", 0, 0, HISTOGRAM_WIDTH, HISTOGRAM_FOOT + 14);
    double slot = (double) HISTOGRAM_WIDTH / histogram.shares().size();
    for (int column = 0; column < histogram.shares().size(); column++) {
      double share = histogram.shares().get(column);
      double height = share == 0 ? 0 : Math.max(1, share * HISTOGRAM_FOOT);
      String style = column < par.orElse(0) ? "bar" : "bar over";
      chart.add(
          SvgElements.rect(
                  style, (column + 0.1) * slot, HISTOGRAM_FOOT - height, 0.8 * slot, height)
              .add(SvgElements.tip(histogram.label(column) + ": " + ParReportText.percent(share))));
      if (histogram.labelled(column, 9)) {
        chart.add(
            SvgElements.label(
                "tick", (column + 0.5) * slot, HISTOGRAM_FOOT + 12, histogram.label(column)));
      }
    }
    return chart.add(SvgElements.path("grid", "M0 " + HISTOGRAM_FOOT + "h" + HISTOGRAM_WIDTH));
  }

  /** Par as bars, with a line through each player's expected scores. */
  static XmlElement difficulty(List<CheckedHole> holes) {
    StrokeAxis axis =
        StrokeAxis.upTo(holes.stream().flatMapToDouble(ParPageCharts::scoresOn).max().orElse(1));
    XmlElement chart =
        SvgElements.svg(
            "difficulty", "Expected scores against par, hole by hole", 0, 0, WIDTH, FOOT + 42);
    for (int strokes : axis.lines()) {
      double y = axis.place(strokes, FOOT, HEAD);
      chart.add(
          SvgElements.path(
              "grid", SvgElements.through(List.of(new Point(LEFT, y), new Point(WIDTH, y)))),
          SvgElements.label("tick", LEFT / 2.0, y + 4, Integer.toString(strokes)));
    }
    double slot = (double) (WIDTH - LEFT) / holes.size();
    for (int index = 0; index < holes.size(); index++) {
      chart.add(column(holes.get(index), index, slot, axis));
    }
    List<String> players = CheckedHole.playersOn(holes);
    players.forEach(
        name ->
            chart.add(
                line(holes, name, slot, axis)
                    .set("style", SvgElements.currentColour(PlayerColours.of(name, players)))));
    return chart;
  }

  private static DoubleStream scoresOn(CheckedHole hole) {
    return DoubleStream.concat(
        hole.report().par().stream().asDoubleStream(),
        hole.report().players().stream().mapToDouble(PlayerReport::expected));
  }

  private static XmlElement column(CheckedHole hole, int index, double slot, StrokeAxis axis) {
    double middle = LEFT + (index + 0.5) * slot;
    double top = axis.place(hole.report().par().orElse(0), FOOT, HEAD);
    double width = Math.min(0.6 * slot, 64);
    String title = hole.hole().title();
    return new XmlElement("a")
        .set("href", "#" + ParPageHoleSection.anchor(index))
        .add(SvgElements.tip(title + ": " + ParReportText.verdict(hole.report())))
        .add(
            SvgElements.rect("par", middle - width / 2, top, width, FOOT - top),
            SvgElements.label("tick", middle, FOOT + 17, Integer.toString(index + 1)),
            SvgElements.label("name", middle, FOOT + 34, shortened(title, (int) slot / LETTER)));
  }

  private static XmlElement line(
      List<CheckedHole> holes, String name, double slot, StrokeAxis axis) {
    XmlElement dots = new XmlElement("g");
    StringBuilder steps = new StringBuilder();
    boolean joined = false;
    for (int index = 0; index < holes.size(); index++) {
      Optional<PlayerReport> player = holes.get(index).of(name);
      if (player.isPresent()) {
        double score = player.get().expected();
        Point at = new Point(LEFT + (index + 0.5) * slot, axis.place(score, FOOT, HEAD));
        steps.append(joined ? "L" : "M").append(XmlElement.numbers(at.x(), at.y()));
        dots.add(
            SvgElements.circle("dot", at, 4.5)
                .add(SvgElements.tip(name + ": " + ParReportText.strokes(score))));
      }
      joined = player.isPresent();
    }
    return new XmlElement("g").add(SvgElements.path("trend", steps), dots);
  }

  private static String shortened(String text, int letters) {
    if (text.codePointCount(0, text.length()) <= letters) {
      return text;
    }
    return letters < 4 ? "" : text.substring(0, text.offsetByCodePoints(0, letters - 1)) + "…";
  }
}
