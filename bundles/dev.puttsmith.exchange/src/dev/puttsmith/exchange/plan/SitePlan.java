package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.Tag;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.sites.Knoll;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The first sheet: all the holes where they lie. */
final class SitePlan {
  private static final Bounds ROOM = new Bounds(28, 26, 332, 232);
  private static final Bounds KEY = new Bounds(14, 246, 334, 286);
  private static final double[] HOLES = {3, -6, 42, 54, 66};
  private static final double[] MARKS = {3, 14, 23, 34, 46, 55, 66};

  private final Course course;
  private final List<Survey> holes;
  private final List<Survey> placed;
  private final Optional<Hillside> hillside;
  private final Bounds site;

  SitePlan(Course course, List<Survey> holes) {
    this.course = course;
    this.holes = holes;
    Site land = Site.of(course);
    Set<String> seen = new HashSet<>();
    placed =
        holes.stream()
            .filter(
                hole ->
                    land.berthOf(hole.hole().name()).isPresent() && seen.add(hole.hole().name()))
            .toList();
    hillside = course.site().map(stated -> Hillside.of(course));
    site = land.bounds();
  }

  /** With those of the holes, and those that obstacles bring. */
  List<Feature> features() {
    return hillside
        .map(Hillside::features)
        .orElseGet(
            () ->
                placed.stream().flatMap(hole -> hole.plat().placed().features().stream()).toList());
  }

  String svg() {
    View view =
        View.fitting(
            placed.stream()
                .flatMap(hole -> hole.plat().bounds().stream())
                .reduce(site, Bounds::with),
            ROOM);
    Optional<ContourLines> contours = hillside.map(ContourLines::of);
    Planting planting = new Planting(view);
    Tag drawing = new Tag("g").add(Pen.box("lawn", view.box(site)));
    contours.ifPresent(lines -> drawing.add(lines.in(view, site)));
    drawing.add(
        grid(view),
        new Tag("clipPath").set("id", "site").add(Pen.box("lawn", view.box(site))),
        planting.lying(features()).set("clip-path", "url(#site)"));
    placed.forEach(hole -> drawing.add(new HoleDrawing(hole, view).ground()));
    hillside.stream()
        .flatMap(ground -> ground.knolls().stream())
        .forEach(knoll -> drawing.add(roof(knoll, view)));
    drawing.add(
        planting.standing(features()),
        Pen.box("boundary", view.box(site)),
        Pen.dimensions(view, site, 9));
    placed.forEach(hole -> drawing.add(new HoleDrawing(hole, view).labels()));
    Sheet sheet = tables();
    sheet.heading("Notes");
    sheet.paragraph(
        hillside.isPresent()
            ? "X and Y are from the top left corner of the site. Levels are those of the turf."
            : "The course has no site, so its holes are set side by side.");
    contours.ifPresent(
        lines -> sheet.paragraph("Contours are " + Tag.numbers(lines.interval()) + " m apart."));
    sheet.paragraph("Lengths are along the putting line.");
    return sheet.svg(
        course.title(),
        "Site plan",
        1,
        view,
        drawing,
        Pen.line("thin", Sheet.FRAME.left(), 237, Sheet.COLUMN, 237),
        Tag.label("heading", KEY.left(), KEY.top() - 2.5, "Key"),
        new Key(placed, features()).in(KEY));
  }

  private Sheet tables() {
    Sheet sheet = new Sheet();
    sheet.heading("Holes");
    sheet.row("faint", HOLES, "", "", "Par", "Length", "Drop");
    for (Survey hole : holes) {
      sheet.row(
          "plain",
          HOLES,
          Integer.toString(hole.number()),
          hole.hole().title(),
          Integer.toString(hole.par()),
          Pen.figure(hole.plat().length()),
          Pen.figure(hole.plat().drop()));
    }
    sheet.row(
        "strong",
        HOLES,
        "",
        "Total",
        Integer.toString(holes.stream().mapToInt(Survey::par).sum()),
        Pen.figure(holes.stream().mapToDouble(hole -> hole.plat().length()).sum()),
        Pen.figure(holes.stream().mapToDouble(hole -> hole.plat().drop()).sum()));
    sheet.heading("Setting out");
    sheet.row("faint", MARKS, "", "Tee X", "Y", "Level", "Cup X", "Y", "Level");
    for (Survey hole : placed) {
      Stream<String> figures =
          Stream.of(hole.tee(), hole.cup())
              .flatMap(
                  mark ->
                      Stream.of(Pen.figure(mark.x()), Pen.figure(mark.y()), Pen.level(mark.z())));
      sheet.row(
          "plain",
          MARKS,
          Stream.concat(Stream.of(Integer.toString(hole.number())), figures)
              .toArray(String[]::new));
    }
    return sheet;
  }

  private Tag grid(View view) {
    Bounds box = view.box(site);
    double step = View.round(view.metres(15));
    Tag grid = new Tag("g");
    for (int i = 1; i * step < site.width(); i++) {
      double x = box.left() + view.length(i * step);
      grid.add(
          Pen.line("grid", x, box.top() - 1.5, x, box.bottom()),
          Tag.label("small faint middle", x, box.top() - 2.5, Tag.numbers(i * step)));
    }
    for (int i = 1; i * step < site.height(); i++) {
      double y = box.top() + view.length(i * step);
      grid.add(
          Pen.line("grid", box.left() - 1.5, y, box.right(), y),
          Tag.label("small faint end", box.left() - 2.2, y + 0.7, Tag.numbers(i * step)));
    }
    return grid;
  }

  private static Tag roof(Knoll knoll, View view) {
    Point mouth = new Point(knoll.mouth().x(), knoll.mouth().y());
    List<Point> outline =
        mouth.oblong(knoll.heading(), 0, knoll.length(), knoll.left() - 0.15, knoll.right() + 0.15);
    return Tag.path("roof", view.through(outline) + "Z").tip("The hill over the tunnel");
  }
}
