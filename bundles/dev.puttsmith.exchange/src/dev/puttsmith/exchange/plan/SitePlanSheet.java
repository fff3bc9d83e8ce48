package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.sites.TunnelHill;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The first sheet: all the holes where they lie. */
final class SitePlanSheet {
  private static final Bounds ROOM = new Bounds(28, 26, 332, 232);
  private static final Bounds KEY = new Bounds(14, 246, 334, 286);
  private static final double[] HOLES = {3, -6, 42, 54, 66};
  private static final double[] MARKS = {3, 14, 23, 34, 46, 55, 66};

  private final Course course;
  private final List<HoleMeasurements> holes;
  private final List<HoleMeasurements> placed;
  private final Optional<SiteTerrain> hillside;
  private final Bounds site;

  SitePlanSheet(Course course, List<HoleMeasurements> holes) {
    this.course = course;
    this.holes = holes;
    Site land = Site.of(course);
    Set<String> seen = new HashSet<>();
    placed =
        holes.stream()
            .filter(
                hole ->
                    land.placementOf(hole.hole().name()).isPresent()
                        && seen.add(hole.hole().name()))
            .toList();
    hillside = course.site().map(stated -> SiteTerrain.of(course));
    site = land.bounds();
  }

  /** With those of the holes, and those that obstacles bring. */
  List<Feature> features() {
    return hillside
        .map(SiteTerrain::features)
        .orElseGet(
            () ->
                placed.stream()
                    .flatMap(hole -> hole.holeFootprint().placed().features().stream())
                    .toList());
  }

  String svg() {
    PaperTransform view =
        PaperTransform.fitting(
            placed.stream()
                .flatMap(hole -> hole.holeFootprint().bounds().stream())
                .reduce(site, Bounds::with),
            ROOM);
    Optional<ContourLines> contours = hillside.map(ContourLines::of);
    GardenDrawing gardenDrawing = new GardenDrawing(view);
    MarkupElement drawing =
        new MarkupElement("g").add(DrawingPrimitives.box("lawn", view.box(site)));
    contours.ifPresent(lines -> drawing.add(lines.in(view, site)));
    drawing.add(
        grid(view),
        new MarkupElement("clipPath")
            .set("id", "site")
            .add(DrawingPrimitives.box("lawn", view.box(site))),
        gardenDrawing.groundFeatures(features()).set("clip-path", "url(#site)"));
    placed.forEach(hole -> drawing.add(new HoleDrawing(hole, view).ground()));
    hillside.stream()
        .flatMap(ground -> ground.knolls().stream())
        .forEach(hill -> drawing.add(roof(hill, view)));
    drawing.add(
        gardenDrawing.uprightFeatures(features()),
        DrawingPrimitives.box("boundary", view.box(site)),
        DrawingPrimitives.dimensions(view, site, 9));
    placed.forEach(hole -> drawing.add(new HoleDrawing(hole, view).labels()));
    DrawingSheet sheet = tables();
    sheet.heading("Notes");
    sheet.paragraph(
        hillside.isPresent()
            ? "X and Y are from the top left corner of the site. Levels are those of the turf."
            : "The course has no site, so its holes are set side by side.");
    contours.ifPresent(
        lines ->
            sheet.paragraph(
                "Contours are " + MarkupElement.numbers(lines.interval()) + " m apart."));
    sheet.paragraph("Lengths are along the putting line.");
    return sheet.svg(
        course.title(),
        "Site plan",
        1,
        view,
        drawing,
        DrawingPrimitives.line("thin", DrawingSheet.FRAME.left(), 237, DrawingSheet.COLUMN, 237),
        MarkupElement.label("heading", KEY.left(), KEY.top() - 2.5, "Key"),
        new DrawingLegend(placed, features()).in(KEY));
  }

  private DrawingSheet tables() {
    DrawingSheet sheet = new DrawingSheet();
    sheet.heading("Holes");
    sheet.row("faint", HOLES, "", "", "Par", "Length", "Drop");
    for (HoleMeasurements hole : holes) {
      sheet.row(
          "plain",
          HOLES,
          Integer.toString(hole.number()),
          hole.hole().title(),
          Integer.toString(hole.par()),
          DrawingPrimitives.figure(hole.holeFootprint().length()),
          DrawingPrimitives.figure(hole.holeFootprint().drop()));
    }
    sheet.row(
        "strong",
        HOLES,
        "",
        "Total",
        Integer.toString(holes.stream().mapToInt(HoleMeasurements::par).sum()),
        DrawingPrimitives.figure(
            holes.stream().mapToDouble(hole -> hole.holeFootprint().length()).sum()),
        DrawingPrimitives.figure(
            holes.stream().mapToDouble(hole -> hole.holeFootprint().drop()).sum()));
    sheet.heading("Setting out");
    sheet.row("faint", MARKS, "", "Tee X", "Y", "Level", "Cup X", "Y", "Level");
    for (HoleMeasurements hole : placed) {
      Stream<String> figures =
          Stream.of(hole.tee(), hole.cup())
              .flatMap(
                  mark ->
                      Stream.of(
                          DrawingPrimitives.figure(mark.x()),
                          DrawingPrimitives.figure(mark.y()),
                          DrawingPrimitives.level(mark.z())));
      sheet.row(
          "plain",
          MARKS,
          Stream.concat(Stream.of(Integer.toString(hole.number())), figures)
              .toArray(String[]::new));
    }
    return sheet;
  }

  private MarkupElement grid(PaperTransform view) {
    Bounds box = view.box(site);
    double step = PaperTransform.round(view.metres(15));
    MarkupElement grid = new MarkupElement("g");
    for (int i = 1; i * step < site.width(); i++) {
      double x = box.left() + view.length(i * step);
      grid.add(
          DrawingPrimitives.line("grid", x, box.top() - 1.5, x, box.bottom()),
          MarkupElement.label(
              "small faint middle", x, box.top() - 2.5, MarkupElement.numbers(i * step)));
    }
    for (int i = 1; i * step < site.height(); i++) {
      double y = box.top() + view.length(i * step);
      grid.add(
          DrawingPrimitives.line("grid", box.left() - 1.5, y, box.right(), y),
          MarkupElement.label(
              "small faint end", box.left() - 2.2, y + 0.7, MarkupElement.numbers(i * step)));
    }
    return grid;
  }

  private static MarkupElement roof(TunnelHill hill, PaperTransform view) {
    Point mouth = new Point(hill.mouth().x(), hill.mouth().y());
    List<Point> outline =
        mouth.oblong(hill.heading(), 0, hill.length(), hill.left() - 0.15, hill.right() + 0.15);
    return MarkupElement.path("roof", view.through(outline) + "Z").tip("The hill over the tunnel");
  }
}
