package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A hole's setting-out: its numbered points on a plan, its cross-sections, and the table of the
 * points, which may run on to further sheets.
 */
record SettingOutSheets(CourseWorks works, HoleMeasurements hole, List<SettingOutPoint> points) {
  private static final Bounds ROOM = new Bounds(20, 16, 328, 118);
  private static final double SECTIONS_TOP = 122;
  private static final double TABLE_TOP = 184;
  private static final double[] CELLS = {5, -7, 50, 63, 76, 89, 102};
  private static final double COLUMN_WIDTH = 108;
  private static final int COLUMNS = 3;
  private static final int FIRST_ROWS = 20;
  private static final int LATER_ROWS = 58;

  /** The CSV has every point, however many. */
  private static final int MOST_SHEETS = 4;

  List<DrawingSheet> draw(String file) {
    String title = hole.number() + "  Setting out";
    DrawingSheet first = new DrawingSheet(works.course(), file, title);
    List<SettingOutPoint> listed =
        points.stream().limit(COLUMNS * (FIRST_ROWS + (MOST_SHEETS - 1) * LATER_ROWS)).toList();
    plan(first, listed);
    first.column.heading(hole.hole().title());
    first.column.paragraph(
        "Along and across are from the tee, on the axis that is drawn through it; across is to the right. X and Y are from the top left corner of the site plan.");
    first.column.paragraph(
        "Points of rails are on the face that the ball meets, and levels are those of the turf, or beyond it of the ground. R is the radius of the arc from there to the next point.");
    if (listed.size() < points.size()) {
      first.column.paragraph(
          "These are the first " + listed.size() + " points. All are in setting-out.csv.");
    }
    List<DrawingSheet> sheets = new ArrayList<>(List.of(first));
    int done = table(first, TABLE_TOP, listed, FIRST_ROWS);
    while (done < listed.size()) {
      DrawingSheet more =
          new DrawingSheet(works.course(), file + "-" + (sheets.size() + 1), title + ", continued");
      done +=
          table(more, DrawingSheet.FRAME.top(), listed.subList(done, listed.size()), LATER_ROWS);
      sheets.add(more);
    }
    return sheets;
  }

  private void plan(DrawingSheet sheet, List<SettingOutPoint> listed) {
    UnaryOperator<Point> squared = hole.squared();
    Bounds turf = HoleSheet.turfOf(hole);
    List<CrossSection> cuts = CrossSection.allOf(hole);
    PaperTransform view =
        PaperTransform.fitting(
            Stream.concat(
                    listed.stream().map(SettingOutPoint::at),
                    cuts.stream().flatMap(cut -> Stream.of(cut.line().from(), cut.line().to())))
                .map(at -> Bounds.around(List.of(squared.apply(at))))
                .reduce(turf.grown(0.4), Bounds::with),
            ROOM,
            works.units());
    UnaryOperator<Point> paper = at -> view.place(squared.apply(at));
    ColourTable colours = ColourTable.forPrint(hole.hole().theme());
    new HoleDrawing(hole, paper, colours).ground(sheet.canvas);
    sheet
        .canvas
        .fill(Rgba.WHITE.withAlpha(130), PlanPath.around(ROOM))
        .dashed(
            SheetText.Style.LEVEL.colour,
            List.of(
                view.place(new Point(turf.left() - 0.4, 0)),
                view.place(new Point(turf.right() + 0.4, 0))),
            0.25,
            5);
    sheet.divide(SECTIONS_TOP, "Cross-sections, seen from the tee");

    double width = (DrawingSheet.COLUMN - 16) / cuts.size();
    for (int i = 0; i < cuts.size(); i++) {
      cuts.get(i).mark(sheet.canvas, paper);
      cuts.get(i)
          .draw(
              sheet.canvas,
              new Bounds(15 + i * width, SECTIONS_TOP + 8, 9 + (i + 1) * width, TABLE_TOP - 3),
              colours,
              works.measures());
    }
    List<Point> taken =
        new ArrayList<>(listed.stream().map(point -> paper.apply(point.at())).toList());
    for (SettingOutPoint point : listed) {
      Point at = paper.apply(point.at());
      // Its number goes where there is most room, as near as that allows.
      Point label =
          IntStream.range(0, 24)
              .mapToObj(i -> at.towards(45 * i, 2.8 + i / 8 * 2.2, 0))
              .max(
                  Comparator.comparingDouble(
                      place ->
                          Math.min(3, taken.stream().mapToDouble(place::distanceTo).min().orElse(0))
                              - 0.1 * place.distanceTo(at)))
              .orElseThrow();
      taken.add(label);
      sheet
          .canvas
          .stroke(
              ColourTable.RED,
              PlanPath.through(List.of(at, FeatureRegion.between(at, label, 0.7))),
              SheetCanvas.HAIRLINE)
          .fill(ColourTable.RED, PlanPath.circle(at, 0.45))
          .add(
              SheetText.of(SheetText.Style.SMALL, label.plus(0, 0.75), point.number())
                  .centred()
                  .withHalo());
    }
    sheet.showScale(view, works.north() + 90 - hole.axis());
  }

  /** Gives how many of the points it had room for. */
  private int table(DrawingSheet sheet, double top, List<SettingOutPoint> rest, int rows) {
    MeasureWriter measures = works.measures();
    UnaryOperator<Point> squared = hole.squared();
    sheet.divide(top, "Points");
    for (int column = 0; column < COLUMNS && column * rows < rest.size(); column++) {
      SheetTable table = new SheetTable(COLUMN_WIDTH);
      table.row(SheetText.Style.FAINT, CELLS, "", "", "Along", "Across", "X", "Y", "Level");
      for (SettingOutPoint point :
          rest.subList(column * rows, Math.min(rest.size(), (column + 1) * rows))) {
        Point own = squared.apply(point.at());
        table.row(
            SheetText.Style.PLAIN,
            CELLS,
            point.number(),
            point.item(),
            measures.fine(own.x()),
            measures.fine(own.y()),
            measures.fine(point.at().x()),
            measures.fine(point.at().y()),
            measures.fine(point.level()));
      }
      table.placeOn(
          sheet.canvas,
          new Point(13 + column * COLUMN_WIDTH, top + 7),
          DrawingSheet.FRAME.bottom() - top - 9);
    }
    return Math.min(rest.size(), COLUMNS * rows);
  }
}
