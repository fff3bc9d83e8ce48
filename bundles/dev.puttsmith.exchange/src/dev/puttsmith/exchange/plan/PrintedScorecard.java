package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Course;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A card for four players, on A5 paper unless its holes need more. */
final class PrintedScorecard {
  private static final double WIDTH = 148;
  private static final double HEIGHT = 210;
  private static final double MARGIN = 10;
  private static final double TOP = 36;
  private static final double LEAST_ROW = 7;
  private static final double FIRST_PLAYER = 86;
  private static final int PLAYERS = 4;

  private PrintedScorecard() {}

  static String of(Course course, List<HoleMeasurements> holes) {
    int rows = holes.size() + 2;
    double row = Math.max(LEAST_ROW, Math.min(14, (HEIGHT - TOP - MARGIN) / rows));
    double right = WIDTH - MARGIN;
    XmlElement card =
        new XmlElement("g", "card")
            .add(
                SvgElements.rect("band", MARGIN, MARGIN, right - MARGIN, TOP - MARGIN),
                DrawingPrimitives.fitted(
                    "pale title middle",
                    new Point(WIDTH / 2, 23),
                    course.title(),
                    8,
                    right - 2 * MARGIN),
                SvgElements.label("pale middle", WIDTH / 2, 30, "Scorecard"),
                line("faint", 0, row, "", "Hole", "Metres", "Par"));
    for (HoleMeasurements hole : holes) {
      card.add(
          line(
              "plain",
              hole.number(),
              row,
              Integer.toString(hole.number()),
              hole.hole().title(),
              DrawingPrimitives.figure(hole.holeFootprint().length()),
              Integer.toString(hole.par())));
    }
    card.add(
        line(
            "strong",
            rows - 1,
            row,
            "",
            "Total",
            DrawingPrimitives.figure(
                holes.stream().mapToDouble(hole -> hole.holeFootprint().length()).sum()),
            Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum())));
    double width = (right - FIRST_PLAYER) / PLAYERS;
    for (int player = 0; player < PLAYERS; player++) {
      card.add(SvgElements.rect("thin", FIRST_PLAYER + player * width, TOP, width, rows * row));
    }
    card.add(SvgElements.rect("frame", MARGIN, TOP, right - MARGIN, rows * row));
    return DrawingSheet.file(
        course.title() + ": Scorecard", WIDTH, Math.max(HEIGHT, TOP + rows * row + MARGIN), card);
  }

  private static XmlElement line(String styleClass, int index, double row, String... cells) {
    double top = TOP + index * row;
    double y = top + row / 2 + 1.2;
    return new XmlElement("g")
        .add(
            SvgElements.rect(
                index % 2 == 0 ? "stripe" : "paper", MARGIN, top, WIDTH - 2 * MARGIN, row),
            DrawingPrimitives.line("thin", MARGIN, top, WIDTH - MARGIN, top),
            SvgElements.label("strong middle", 15, y, cells[0]),
            DrawingPrimitives.fitted(styleClass, new Point(21, y), cells[1], 3.6, 41),
            SvgElements.label(styleClass + " end", 73, y, cells[2]),
            SvgElements.label(styleClass + " middle", 80, y, cells[3]));
  }
}
