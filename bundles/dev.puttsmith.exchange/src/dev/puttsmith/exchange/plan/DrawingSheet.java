package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.DrawingNotes;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/**
 * An A3 sheet in the making: a frame, room for drawings, and a column of tables over the title
 * block.
 */
final class DrawingSheet {
  static final Bounds FRAME = new Bounds(8, 8, 412, 289);
  static final double COLUMN = 338;
  private static final double INSET = 4;
  private static final double LEFT = COLUMN + INSET;
  private static final double WIDTH = FRAME.right() - COLUMN - 2 * INSET;
  private static final double TITLE_BLOCK = 228;
  private static final int BAR_STEPS = 5;

  final SheetCanvas canvas = new SheetCanvas();
  final SheetTable column = new SheetTable(WIDTH);
  private final String file;
  private final String title;
  private final Course course;
  private String scale = "";

  DrawingSheet(Course course, String file, String title) {
    this.course = course;
    this.file = file;
    this.title = title;
  }

  /** A line across the room for drawings, with a heading below it. */
  void divide(double top, String heading) {
    canvas
        .line(new Point(FRAME.left(), top), new Point(COLUMN, top))
        .add(SheetText.of(SheetText.Style.HEADING, 14, top + 6.5, heading));
  }

  /** Adds a scale bar, and a north point that is turned so many degrees clockwise. */
  void showScale(PaperTransform view, double north) {
    MeasureSystem units = course.notes().units();
    double step = units.roundStep(view.metres(4.1));
    scale = "Scale 1:" + view.scale() + " at A3. ";
    for (int i = 0; i <= BAR_STEPS; i++) {
      double x = LEFT + 1 + view.length(i * step);
      if (i < BAR_STEPS) {
        PlanPath box =
            PlanPath.around(
                new Bounds(x, TITLE_BLOCK + 9, x + view.length(step), TITLE_BLOCK + 10.6));
        canvas.blank(box).fill(i % 2 == 0 ? SheetCanvas.INK : Rgba.WHITE.withAlpha(0), box);
      }
      canvas.add(
          SheetText.of(
                  SheetText.Style.SMALL,
                  x,
                  TITLE_BLOCK + 14,
                  MeasureSystem.figure(i * step / units.metres())
                      + (i == BAR_STEPS ? " " + units.symbol() : ""))
              .centred());
    }
    Point rose = new Point(FRAME.right() - 11, TITLE_BLOCK + 9);
    canvas
        .blank(PlanPath.circle(rose, 4.5))
        .fill(
            SheetCanvas.INK,
            PlanPath.around(
                List.of(
                    rose.towards(north, 4.5, 0),
                    rose.towards(north, -3.6, 2.2),
                    rose.towards(north, -1.8, 0),
                    rose.towards(north, -3.6, -2.2))))
        .add(
            SheetText.of(SheetText.Style.STRONG, rose.towards(north, 6.6, 0).plus(0, 0.9), "N")
                .centred());
  }

  Sheet finished(int number, int count) {
    DrawingNotes notes = course.notes();
    column.placeOn(
        canvas, new Point(LEFT, FRAME.top() + INSET), TITLE_BLOCK - FRAME.top() - 2 * INSET);
    canvas
        .fill(SheetCanvas.BAND, PlanPath.around(new Bounds(COLUMN, 248, FRAME.right(), 270)))
        .stroke(SheetCanvas.INK, PlanPath.around(FRAME), 0.45)
        .stroke(
            SheetCanvas.INK,
            PlanPath.through(
                List.of(new Point(COLUMN, FRAME.top()), new Point(COLUMN, FRAME.bottom()))),
            0.45)
        .add(SheetText.of(SheetText.Style.PALE, LEFT, 256, course.title()).within(WIDTH))
        .add(SheetText.of(SheetText.Style.PALE, LEFT, 265, title).sized(5.5).within(WIDTH))
        .add(
            SheetText.of(
                    SheetText.Style.STRONG,
                    LEFT,
                    276,
                    "Revision " + (notes.revision().isBlank() ? "–" : notes.revision()))
                .within(0.55 * WIDTH))
        .add(
            SheetText.of(SheetText.Style.PLAIN, LEFT + WIDTH, 276, notes.date())
                .ending()
                .within(0.45 * WIDTH))
        .add(
            SheetText.of(
                SheetText.Style.PLAIN, LEFT, 281, scale + new MeasureWriter(notes.units()).note()))
        .add(SheetText.of(SheetText.Style.STRONG, LEFT, 286, "Sheet " + number + " of " + count));
    return new Sheet(file, course.title() + ": " + title, 420, 297, canvas);
  }
}
