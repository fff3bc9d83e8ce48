package dev.puttsmith.exchange.plan;

import dev.puttsmith.exchange.svg.Tag;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.Station;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import java.util.List;

/** One hole's sheet: its plan, turned to lie along the paper, over its profile. */
final class HoleSheet {
  private static final Bounds ROOM = new Bounds(28, 26, 330, 172);
  private static final Bounds PROFILE = new Bounds(34, 192, 328, 244);
  private static final Bounds KEY = new Bounds(14, 270, 334, 287);
  private static final double[] FACTS = {0, 66};
  private static final double[] SECTIONS = {3, -6, 41, 53, 66};

  private final Course course;
  private final Survey survey;
  private final List<Feature> features;

  HoleSheet(Course course, Survey placed) {
    this.course = course;
    Hole hole = placed.hole();
    double alongMap = hole.map().height() > hole.map().width() ? 90 : 0;
    survey =
        placed.turnedTo(
            hole.map().height() == 0
                ? 90 - placed.layout().tee().angleTo(placed.layout().cup())
                : alongMap);
    features = survey.plat().placed().features();
  }

  String svg() {
    Bounds turf = survey.plat().bounds().orElseThrow();
    Bounds all = features.stream().map(HoleSheet::boundsOf).reduce(turf, Bounds::with);
    View view = View.fitting(all, ROOM);
    HoleDrawing drawing = new HoleDrawing(survey, view);
    Planting planting = new Planting(view);
    Sheet sheet = facts();
    Tag joints = new Tag("g");
    int number = 0;
    for (LaidLane lane : survey.plat().fairway().lanes()) {
      sheet.heading(number == 0 ? "Sections" : "Another lane");
      sheet.row("faint", SECTIONS, "", "", "Length", "Width", "Rise");
      for (LaidSection section : lane.sections()) {
        number++;
        describe(number, section, sheet);
        joints.add(joint(number, section, drawing));
      }
    }
    return sheet.svg(
        course.title(),
        survey.number() + "  " + survey.hole().title(),
        survey.number() + 1,
        view,
        planting.lying(features),
        drawing.ground(),
        planting.standing(features),
        joints,
        Pen.dimensions(view, turf, 9),
        drawing.labels(),
        Pen.line("thin", Sheet.FRAME.left(), 179, Sheet.COLUMN, 179),
        Elevation.of(survey).in(PROFILE, view.scale()),
        Pen.line("thin", Sheet.FRAME.left(), 268, Sheet.COLUMN, 268),
        new Key(List.of(survey), features).in(KEY));
  }

  private static Bounds boundsOf(Feature feature) {
    return feature.kind().form() == Feature.Form.PLACES
        ? Bounds.around(feature.points()).grown(0.3)
        : Region.of(feature).bounds();
  }

  private Sheet facts() {
    Sheet sheet = new Sheet();
    sheet.heading("Hole " + survey.number());
    sheet.row("strong", FACTS, "Par", Integer.toString(survey.par()));
    sheet.row("plain", FACTS, "Length", Pen.figure(survey.plat().length()) + " m");
    sheet.row("plain", FACTS, "Drop", Pen.figure(survey.plat().drop()) + " m");
    sheet.row("plain", FACTS, "Turf", Pen.figure(survey.turfArea()) + " m²");
    sheet.row("plain", FACTS, "Rails", Pen.figure(survey.railLength()) + " m");
    double cup = survey.metres(2 * survey.hole().physics().get(Constant.CUP_RADIUS));
    sheet.row("plain", FACTS, "Cup", Math.round(1000 * cup) + " mm");
    sheet.paragraph(survey.hole().hint());
    if (!survey.obstacles().isEmpty()) {
      sheet.heading("Obstacles");
      survey
          .obstacles()
          .forEach((label, count) -> sheet.row("plain", FACTS, label, count.toString()));
    }
    return sheet;
  }

  private void describe(int number, LaidSection laid, Sheet sheet) {
    PlacedHole placed = survey.plat().placed();
    sheet.row(
        "plain",
        SECTIONS,
        Integer.toString(number),
        laid.kind().label(),
        Pen.figure(placed.metres(laid.length())),
        Pen.figure(placed.metres(laid.narrowest())),
        Pen.level(placed.metres(laid.end().height() - laid.start().height())));
    Section section = laid.section();
    for (Dial dial : section.kind().dials()) {
      boolean shown = List.of("length", "rise", "drop").contains(dial.keyword());
      boolean inherited =
          (dial.equals(Section.WIDTH) || dial.equals(Section.RAIL))
              && !section.dials().states(dial);
      if (!shown && !inherited && section.get(dial) != 0) {
        String value =
            dial.kind() == Dial.Kind.LENGTH
                ? Pen.figure(placed.metres(section.get(dial)))
                : Tag.numbers(section.get(dial)) + (dial.kind() == Dial.Kind.DEGREES ? "°" : "");
        sheet.row("faint", SECTIONS, "", dial.keyword(), value);
      }
    }
  }

  /** A line across the lane where a section starts, and its number beside the middle of it. */
  private static Tag joint(int number, LaidSection section, HoleDrawing drawing) {
    Station start = section.start();
    List<Station> line = section.line();
    Station middle = line.get((line.size() - 1) / 2).towards(line.get(line.size() / 2), 0.5);
    Point at = drawing.place(middle.at().towards(middle.heading(), 0, -0.25 * start.width()));
    return new Tag("g")
        .add(
            Tag.path(
                "section",
                Tag.through(List.of(drawing.place(start.left()), drawing.place(start.right())))),
            Tag.circle("blank", at, 2.1),
            Tag.label("plain middle", at.x(), at.y() + 0.9, Integer.toString(number)));
  }
}
