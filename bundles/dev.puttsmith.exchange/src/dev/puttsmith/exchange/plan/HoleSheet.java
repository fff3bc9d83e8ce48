package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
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
  private final HoleMeasurements measurements;
  private final List<Feature> features;

  HoleSheet(Course course, HoleMeasurements placed) {
    this.course = course;
    Hole hole = placed.hole();
    double alongMap = hole.map().height() > hole.map().width() ? 90 : 0;
    measurements =
        placed.turnedTo(
            hole.map().height() == 0
                ? 90 - placed.layout().tee().angleTo(placed.layout().cup())
                : alongMap);
    features = measurements.holeFootprint().placed().features();
  }

  String svg() {
    Bounds turf = measurements.holeFootprint().bounds().orElseThrow();
    Bounds all = features.stream().map(HoleSheet::boundsOf).reduce(turf, Bounds::with);
    PaperTransform view = PaperTransform.fitting(all, ROOM);
    ColourTable colours = ColourTable.forPrint(measurements.hole().theme());
    SvgPainter painter = new SvgPainter("plan", DrawingPrimitives.HAIRLINE);
    HoleDrawing drawing = new HoleDrawing(measurements, view, colours);
    SiteShapes garden = new SiteShapes(colours);
    DrawingSheet sheet = facts();
    XmlElement joints = new XmlElement("g");
    int number = 0;
    for (LaidLane lane : measurements.holeFootprint().fairway().lanes()) {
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
        measurements.number() + "  " + measurements.hole().title(),
        measurements.number() + 1,
        view,
        view.painted(garden.groundFeatures(features), painter),
        drawing.ground(painter),
        view.painted(garden.uprightFeatures(features), painter),
        joints,
        DrawingPrimitives.dimensions(view, turf, 9),
        drawing.labels(),
        DrawingPrimitives.line("thin", DrawingSheet.FRAME.left(), 179, DrawingSheet.COLUMN, 179),
        HoleElevationDrawing.of(measurements).in(PROFILE, view.scale(), colours),
        DrawingPrimitives.line("thin", DrawingSheet.FRAME.left(), 268, DrawingSheet.COLUMN, 268),
        new DrawingLegend(List.of(measurements), features, colours).in(KEY));
  }

  private static Bounds boundsOf(Feature feature) {
    return feature.kind().form() == Feature.Form.PLACES
        ? Bounds.around(feature.points()).grown(0.3)
        : FeatureRegion.of(feature).bounds();
  }

  private DrawingSheet facts() {
    DrawingSheet sheet = new DrawingSheet();
    sheet.heading("Hole " + measurements.number());
    sheet.row("strong", FACTS, "Par", Integer.toString(measurements.par()));
    sheet.row(
        "plain",
        FACTS,
        "Length",
        DrawingPrimitives.figure(measurements.holeFootprint().length()) + " m");
    sheet.row(
        "plain",
        FACTS,
        "Drop",
        DrawingPrimitives.figure(measurements.holeFootprint().drop()) + " m");
    sheet.row("plain", FACTS, "Turf", DrawingPrimitives.figure(measurements.turfArea()) + " m²");
    sheet.row("plain", FACTS, "Rails", DrawingPrimitives.figure(measurements.railLength()) + " m");
    double cup =
        measurements.metres(2 * measurements.hole().physics().get(PhysicsConstant.CUP_RADIUS));
    sheet.row("plain", FACTS, "Cup", Math.round(1000 * cup) + " mm");
    sheet.paragraph(measurements.hole().hint());
    if (!measurements.obstacles().isEmpty()) {
      sheet.heading("Obstacles");
      measurements
          .obstacles()
          .forEach((label, count) -> sheet.row("plain", FACTS, label, count.toString()));
    }
    return sheet;
  }

  private void describe(int number, LaidSection laid, DrawingSheet sheet) {
    PlacedHole placed = measurements.holeFootprint().placed();
    sheet.row(
        "plain",
        SECTIONS,
        Integer.toString(number),
        laid.kind().label(),
        DrawingPrimitives.figure(placed.metres(laid.length())),
        DrawingPrimitives.figure(placed.metres(laid.narrowest())),
        DrawingPrimitives.level(placed.metres(laid.end().height() - laid.start().height())));
    Section section = laid.section();
    for (Dial dial : section.kind().dials()) {
      boolean shown = List.of("length", "rise", "drop").contains(dial.keyword());
      boolean inherited =
          (dial.equals(Section.WIDTH) || dial.equals(Section.RAIL))
              && !section.dials().states(dial);
      if (!shown && !inherited && section.get(dial) != 0) {
        String value =
            dial.kind() == Dial.Kind.LENGTH
                ? DrawingPrimitives.figure(placed.metres(section.get(dial)))
                : XmlElement.numbers(section.get(dial))
                    + (dial.kind() == Dial.Kind.DEGREES ? "°" : "");
        sheet.row("faint", SECTIONS, "", dial.keyword(), value);
      }
    }
  }

  /** A line across the lane where a section starts, and its number beside the middle of it. */
  private static XmlElement joint(int number, LaidSection section, HoleDrawing drawing) {
    LaneStation start = section.start();
    List<LaneStation> line = section.line();
    LaneStation middle = line.get((line.size() - 1) / 2).towards(line.get(line.size() / 2), 0.5);
    Point at = drawing.place(middle.at().towards(middle.heading(), 0, -0.25 * start.width()));
    return new XmlElement("g")
        .add(
            SvgElements.path(
                "section",
                SvgElements.through(
                    List.of(drawing.place(start.left()), drawing.place(start.right())))),
            SvgElements.circle("blank", at, 2.1),
            SvgElements.label("plain middle", at.x(), at.y() + 0.9, Integer.toString(number)));
  }
}
