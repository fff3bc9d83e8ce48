package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A card for four players, on A5 paper unless its holes need more. */
final class PrintedScorecard {
  private static final double WIDTH = 148;
  private static final double HEIGHT = 210;
  private static final double MARGIN = 10;
  private static final double RIGHT = WIDTH - MARGIN;
  private static final double TOP = 36;
  private static final double LEAST_ROW = 7;
  private static final double FIRST_PLAYER = 86;
  private static final int PLAYERS = 4;
  private static final Rgba STRIPE = Rgba.of(0xf0f5ea);

  private PrintedScorecard() {}

  static Sheet of(CourseWorks works) {
    List<HoleMeasurements> holes = works.holes();
    MeasureWriter measures = works.measures();
    int rows = holes.size() + 2;
    double row = Math.max(LEAST_ROW, Math.min(14, (HEIGHT - TOP - MARGIN) / rows));
    int limit = (int) holes.get(0).hole().physics().get(PhysicsConstant.STROKE_LIMIT);
    SheetCanvas card =
        new SheetCanvas()
            .fill(SheetCanvas.BAND, PlanPath.around(new Bounds(MARGIN, MARGIN, RIGHT, TOP)))
            .add(
                SheetText.of(SheetText.Style.PALE, WIDTH / 2, 23, works.course().title())
                    .sized(8)
                    .centred()
                    .within(RIGHT - 2 * MARGIN))
            .add(
                SheetText.of(
                        SheetText.Style.PALE,
                        WIDTH / 2,
                        30,
                        "Scorecard" + (limit > 0 ? " · At most " + limit + " strokes a hole" : ""))
                    .centred());
    line(
        card,
        SheetText.Style.FAINT,
        0,
        row,
        "",
        "Hole",
        works.units() == MeasureSystem.FEET ? "Length" : "Metres",
        "Par");
    for (HoleMeasurements hole : holes) {
      line(
          card,
          SheetText.Style.PLAIN,
          hole.number(),
          row,
          Integer.toString(hole.number()),
          hole.hole().title(),
          measures.length(hole.holeFootprint().length()),
          Integer.toString(hole.par()));
    }
    line(
        card,
        SheetText.Style.STRONG,
        rows - 1,
        row,
        "",
        "Total",
        measures.length(holes.stream().mapToDouble(hole -> hole.holeFootprint().length()).sum()),
        Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum()));
    for (int player = 0; player < PLAYERS; player++) {
      double x = FIRST_PLAYER + player * (RIGHT - FIRST_PLAYER) / PLAYERS;
      card.line(new Point(x, TOP), new Point(x, TOP + rows * row));
    }
    card.stroke(
        SheetCanvas.INK, PlanPath.around(new Bounds(MARGIN, TOP, RIGHT, TOP + rows * row)), 0.45);
    return new Sheet(
        "scorecard",
        works.course().title() + ": Scorecard",
        WIDTH,
        Math.max(HEIGHT, TOP + rows * row + MARGIN),
        card);
  }

  private static void line(
      SheetCanvas card, SheetText.Style style, int index, double row, String... cells) {
    double top = TOP + index * row;
    double y = top + row / 2 + 1.2;
    card.fill(
            index % 2 == 0 ? STRIPE : Rgba.WHITE,
            PlanPath.around(new Bounds(MARGIN, top, RIGHT, top + row)))
        .line(new Point(MARGIN, top), new Point(RIGHT, top))
        .add(SheetText.of(SheetText.Style.STRONG, 15, y, cells[0]).sized(3.4).centred())
        .add(SheetText.of(style, 21, y, cells[1]).sized(3.4).within(39))
        .add(SheetText.of(style, 73, y, cells[2]).sized(3.4).ending())
        .add(SheetText.of(style, 80, y, cells[3]).sized(3.4).centred());
  }
}
