package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.game.sites.SiteTerrain;
import dev.puttsmith.game.sites.TunnelHill;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The first sheet: all the holes where they lie. */
final class SitePlanSheet {
  private static final Bounds ROOM = new Bounds(28, 26, 332, 232);
  private static final Bounds KEY = new Bounds(14, 246, 334, 286);
  private static final int MOST_CONTOURS = 16;
  private static final double[] HOLES = {3, -6, 42, 54, 66};
  private static final double[] MARKS = {3, 14, 23, 34, 46, 55, 66};

  private final Course course;
  private final List<HoleMeasurements> holes;
  private final List<HoleMeasurements> placed;
  private final Optional<SiteTerrain> hillside;
  private final Bounds site;
  private final ColourTable colours;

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
    colours = ColourTable.forPrint(Game.of(course).theme());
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
    DrawingSheet sheet = tables();
    sheet.heading("Notes");
    sheet.paragraph(
        hillside.isPresent()
            ? "X and Y are from the top left corner of the site. Levels are those of the turf."
            : "The course has no site, so its holes are set side by side.");
    hillside.ifPresent(
        ground ->
            sheet.paragraph(
                "Contours are " + XmlElement.numbers(intervalOf(ground)) + " m apart."));
    sheet.paragraph("Lengths are along the putting line.");
    return sheet.svg(
        course.title(),
        "Site plan",
        1,
        view,
        drawing(view),
        DrawingPrimitives.line("thin", DrawingSheet.FRAME.left(), 237, DrawingSheet.COLUMN, 237),
        SvgElements.label("heading", KEY.left(), KEY.top() - 2.5, "Key"),
        new DrawingLegend(placed, features(), colours).in(KEY));
  }

  private XmlElement drawing(PaperTransform view) {
    SvgPainter painter = new SvgPainter("plan", DrawingPrimitives.HAIRLINE);
    SiteShapes land = new SiteShapes(colours);
    List<HoleDrawing> drawn =
        placed.stream().map(hole -> new HoleDrawing(hole, view, colours)).toList();
    XmlElement drawing = view.painted(land.lawn(site), painter);
    hillside.ifPresent(
        ground ->
            drawing.add(view.painted(land.contours(ground, site, intervalOf(ground)), painter)));
    drawing.add(
        grid(view),
        new XmlElement("clipPath")
            .set("id", "site")
            .add(DrawingPrimitives.box("paper", view.box(site))),
        view.painted(land.groundFeatures(features()), painter).set("clip-path", "url(#site)"));
    drawn.forEach(hole -> drawing.add(hole.ground(painter)));
    hillside.stream()
        .flatMap(ground -> ground.knolls().stream())
        .forEach(hill -> drawing.add(roof(hill, view)));
    drawing.add(
        view.painted(land.uprightFeatures(features()), painter),
        DrawingPrimitives.box("boundary", view.box(site)),
        DrawingPrimitives.dimensions(view, site, 9));
    drawn.forEach(hole -> drawing.add(hole.labels()));
    return drawing;
  }

  /** The height from one contour to the next. */
  private static double intervalOf(SiteTerrain terrain) {
    DoubleSummaryStatistics levels =
        terrain.holeFootprints().stream()
            .flatMap(hole -> Stream.concat(hole.tee().stream(), hole.cup().stream()))
            .mapToDouble(Point3::z)
            .summaryStatistics();
    return PaperTransform.round(Math.max(0.1, (levels.getMax() - levels.getMin()) / MOST_CONTOURS));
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

  private XmlElement grid(PaperTransform view) {
    Bounds box = view.box(site);
    double step = PaperTransform.round(view.metres(15));
    XmlElement grid = new XmlElement("g");
    for (int i = 1; i * step < site.width(); i++) {
      double x = box.left() + view.length(i * step);
      grid.add(
          DrawingPrimitives.line("grid", x, box.top() - 1.5, x, box.bottom()),
          SvgElements.label(
              "small faint middle", x, box.top() - 2.5, XmlElement.numbers(i * step)));
    }
    for (int i = 1; i * step < site.height(); i++) {
      double y = box.top() + view.length(i * step);
      grid.add(
          DrawingPrimitives.line("grid", box.left() - 1.5, y, box.right(), y),
          SvgElements.label(
              "small faint end", box.left() - 2.2, y + 0.7, XmlElement.numbers(i * step)));
    }
    return grid;
  }

  private static XmlElement roof(TunnelHill hill, PaperTransform view) {
    Point mouth = new Point(hill.mouth().x(), hill.mouth().y());
    List<Point> outline =
        mouth.oblong(hill.heading(), 0, hill.length(), hill.left() - 0.15, hill.right() + 0.15);
    return SvgElements.path("roof", view.through(outline) + "Z")
        .add(SvgElements.tip("The hill over the tunnel"));
  }
}
