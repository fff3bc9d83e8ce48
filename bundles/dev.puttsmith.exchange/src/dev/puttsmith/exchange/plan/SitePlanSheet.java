package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.Contour;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.Walkway;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The first sheet: all the holes where they lie. */
record SitePlanSheet(CourseWorks works) {
  private static final Bounds ROOM = new Bounds(28, 26, 332, 232);
  private static final Bounds KEY = new Bounds(14, 246, 334, 286);
  private static final double[] HOLES = {3, -6, 41, 54, 66};
  private static final double[] MARKS = {3, 14, 24, 35, 45.5, 55.5, 66};

  DrawingSheet draw() {
    DrawingSheet sheet = new DrawingSheet(works.course(), "site", "Site plan");
    ColourTable colours = ColourTable.forPrint(Game.of(works.course()).theme());
    PaperTransform view =
        PaperTransform.fitting(
            works.placed().stream()
                .flatMap(hole -> hole.holeFootprint().bounds().stream())
                .reduce(works.site().bounds(), Bounds::with),
            ROOM,
            works.units());
    plan(sheet.canvas, view, colours);
    tables(sheet.column);
    sheet.divide(237, "Key");
    new DrawingLegend(works.placed(), works.terrain().features(), colours).draw(sheet.canvas, KEY);
    sheet.showScale(view, works.north());
    return sheet;
  }

  private void plan(SheetCanvas canvas, PaperTransform view, ColourTable colours) {
    SiteShapes land = new SiteShapes(colours);
    MeasureWriter measures = works.measures();
    List<Feature> features = works.terrain().features();
    List<Contour> contours = works.contours();
    List<HoleDrawing> drawn =
        works.placed().stream().map(hole -> new HoleDrawing(hole, view::place, colours)).toList();
    Predicate<Feature> fence = feature -> feature.kind() == FeatureKind.FENCE;
    canvas.add(PlanShape.moved(land.lawn(works.site().outline()), view::place));
    canvas
        .add(
            PlanShape.moved(
                land.groundFeatures(features.stream().filter(fence.negate()).toList()),
                view::place))
        .add(PlanShape.moved(land.contours(contours), view::place));
    // The sheet has no room for what lies beyond the site.
    Bounds paper = new Bounds(0, 0, 420, 297);
    Bounds box = view.box(works.site().bounds());
    List<Point> window = new ArrayList<>(box.corners());
    Collections.reverse(window);
    canvas.fill(
        Rgba.WHITE, PlanPath.of(Stream.of(PlanPath.around(paper), PlanPath.around(window))));
    grid(canvas, view);
    drawn.forEach(hole -> hole.ground(canvas));
    canvas
        .add(
            PlanShape.moved(
                land.groundFeatures(features.stream().filter(fence).toList()), view::place))
        .add(PlanShape.moved(land.uprightFeatures(features), view::place));
    Segment.around(works.site().outline())
        .forEach(
            side ->
                canvas.dashed(
                    SheetCanvas.INK,
                    List.of(view.place(side.from()), view.place(side.to())),
                    0.4,
                    5));
    view.dimension(canvas, Bounds.around(works.site().outline()), 9, measures);
    drawn.forEach(hole -> hole.labels(canvas, measures));
    drawn.forEach(hole -> hole.names(canvas));
    levels(canvas, view, contours);
  }

  /** Of the paths, the survey's spots and the contours. */
  private void levels(SheetCanvas canvas, PaperTransform view, List<Contour> contours) {
    BiFunction<SheetText.Style, Point3, SheetText> level =
        (style, at) ->
            SheetText.of(
                    style,
                    view.place(new Point(at.x(), at.y())).plus(0, 0.7),
                    works.measures().level(at.z()))
                .sized(2)
                .centred()
                .withHalo();
    for (Walkway path :
        works.terrain().features().stream()
            .flatMap(feature -> Walkway.of(feature).stream())
            .toList()) {
      List<Point> line = path.region().stepped(0.05);
      for (Point end :
          path.region().length() < view.metres(25)
              ? List.of(line.get(line.size() / 2))
              : List.of(line.get(line.size() / 12), line.get(line.size() - 1 - line.size() / 12))) {
        canvas.addWhereClear(
            level.apply(SheetText.Style.LEVEL, new Point3(end.x(), end.y(), path.levelAt(end))), 3);
      }
    }
    works
        .spotLevels()
        .forEach(
            at ->
                canvas.addWhereClear(
                    level.apply(SheetText.Style.FAINT, at).moved(new Point(0, 3.5), 1),
                    HoleDrawing.LABEL_REACH));
    Contour.labelsOf(contours, works.terrain(), view.metres(12))
        .forEach(at -> canvas.addWhereClear(level.apply(SheetText.Style.CONTOUR, at), 0));
  }

  private void tables(SheetTable table) {
    MeasureWriter measures = works.measures();
    List<HoleMeasurements> holes = works.holes();
    table.heading("Holes");
    table.row(SheetText.Style.FAINT, HOLES, "", "", "Par", "Length", "Fall");
    for (HoleMeasurements hole : holes) {
      table.row(
          SheetText.Style.PLAIN,
          HOLES,
          Integer.toString(hole.number()),
          hole.hole().title(),
          Integer.toString(hole.par()),
          measures.length(hole.holeFootprint().length()),
          measures.length(hole.holeFootprint().drop()));
    }
    table.row(
        SheetText.Style.STRONG,
        HOLES,
        "",
        "Total",
        Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum()),
        measures.length(holes.stream().mapToDouble(hole -> hole.holeFootprint().length()).sum()),
        measures.length(holes.stream().mapToDouble(hole -> hole.holeFootprint().drop()).sum()));
    table.heading("Setting out");
    table.row(SheetText.Style.FAINT, MARKS, "", "Tee X", "Y", "Level", "Cup X", "Y", "Level");
    for (HoleMeasurements hole : works.placed()) {
      Stream<String> figures =
          Stream.of(hole.tee(), hole.cup())
              .flatMap(
                  mark ->
                      Stream.of(
                          measures.length(mark.x()),
                          measures.length(mark.y()),
                          measures.level(mark.z())));
      table.row(
          SheetText.Style.PLAIN,
          MARKS,
          Stream.concat(Stream.of(Integer.toString(hole.number())), figures)
              .toArray(String[]::new));
    }
    table.heading("Notes");
    if (works.course().site().isPresent()) {
      table.paragraph(
          "X and Y are from the top left corner of the grid. Levels in blue are those of turf and paths.");
      table.paragraph(
          "Contours are of the finished ground, "
              + works.units().text(works.contourInterval())
              + " apart."
              + (works.spotLevels().isEmpty() ? "" : " Crosses mark levels as surveyed."));
    } else {
      table.paragraph("The course has no site, so its holes are set side by side.");
    }
    table.paragraph("Lengths are along the putting line.");
  }

  private void grid(SheetCanvas canvas, PaperTransform view) {
    Bounds site = works.site().bounds();
    Bounds box = view.box(site);
    double step = works.units().roundStep(view.metres(15));
    Rgba faint = SheetCanvas.INK.withAlpha(56);
    for (double x = step * Math.floor(site.left() / step + 1); x < site.right() - 1e-6; x += step) {
      double at = view.place(new Point(x, 0)).x();
      canvas
          .stroke(
              faint,
              PlanPath.through(
                  List.of(new Point(at, box.top() - 1.5), new Point(at, box.bottom()))),
              0.1)
          .add(
              SheetText.of(
                      SheetText.Style.FAINT,
                      at,
                      box.top() - 2.5,
                      MeasureSystem.figure(x / works.units().metres()))
                  .sized(2.1)
                  .centred());
    }
    for (double y = step * Math.floor(site.top() / step + 1); y < site.bottom() - 1e-6; y += step) {
      double at = view.place(new Point(0, y)).y();
      canvas
          .stroke(
              faint,
              PlanPath.through(
                  List.of(new Point(box.left() - 1.5, at), new Point(box.right(), at))),
              0.1)
          .add(
              SheetText.of(
                      SheetText.Style.FAINT,
                      box.left() - 2.2,
                      at + 0.7,
                      MeasureSystem.figure(y / works.units().metres()))
                  .sized(2.1)
                  .ending());
    }
  }
}
