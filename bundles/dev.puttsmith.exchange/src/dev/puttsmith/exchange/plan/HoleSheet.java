package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.SiteShapes;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedFeature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** One hole's sheet: its plan, square to the paper, over its profile. */
record HoleSheet(CourseWorks works, HoleMeasurements hole) {
  private static final Bounds ROOM = new Bounds(28, 26, 330, 172);
  private static final Bounds PROFILE = new Bounds(34, 192, 328, 244);
  private static final Bounds KEY = new Bounds(14, 270, 334, 287);
  private static final double[] FACTS = {0, 66};
  private static final double[] SECTIONS = {3, -6, 41, 53, 66};

  DrawingSheet draw(String file) {
    DrawingSheet sheet =
        new DrawingSheet(works.course(), file, hole.number() + "  " + hole.hole().title());
    List<Feature> features =
        hole.terrain().placedFeatures().stream()
            .filter(placed -> placed.hole().equals(hole.hole().name()))
            .map(PlacedFeature::feature)
            .toList();
    UnaryOperator<Point> squared = hole.squared();
    ColourTable colours = ColourTable.forPrint(hole.hole().theme());
    List<PlanShape> lying =
        PlanShape.moved(new SiteShapes(colours).groundFeatures(features), squared);
    List<PlanShape> upright =
        PlanShape.moved(new SiteShapes(colours).uprightFeatures(features), squared);
    Bounds turf = turfOf(hole);
    PaperTransform view =
        PaperTransform.fitting(
            Stream.of(lying, upright)
                .flatMap(shapes -> PlanShape.boundsOf(shapes).stream())
                .reduce(turf, Bounds::with),
            ROOM,
            works.units());
    HoleDrawing drawing = new HoleDrawing(hole, at -> view.place(squared.apply(at)), colours);
    drawing.ground(sheet.canvas.add(PlanShape.moved(lying, view::place)));
    sheet.canvas.add(PlanShape.moved(upright, view::place));
    facts(sheet.column);
    int number = 0;
    for (LaidLane lane : hole.holeFootprint().fairway().lanes()) {
      sheet.column.heading(number == 0 ? "Lane" : "Another lane");
      sheet.column.row(SheetText.Style.FAINT, SECTIONS, "", "", "Length", "Width", "Rise");
      for (LaidSection section : lane.sections()) {
        describe(++number, section, sheet.column);
        joint(number, section, drawing, sheet.canvas);
      }
    }
    view.dimension(sheet.canvas, turf, 9, works.measures());
    drawing.labels(sheet.canvas, works.measures());
    drawing.names(sheet.canvas);
    HoleElevationDrawing profile = HoleElevationDrawing.of(hole);
    sheet.divide(179, profile.title());
    profile.draw(sheet.canvas, PROFILE, view.scale(), colours, works.measures());
    sheet.divide(268, "");
    new DrawingLegend(List.of(hole), features, colours).draw(sheet.canvas, KEY);
    sheet.showScale(view, works.north() + 90 - hole.axis());
    return sheet;
  }

  /** The rectangle round a hole's ground, square to its axis. */
  static Bounds turfOf(HoleMeasurements hole) {
    UnaryOperator<Point> squared = hole.squared();
    return Stream.concat(
            hole.holeFootprint().patches().stream()
                .map(patch -> Bounds.around(patch.outline().stream().map(squared).toList())),
            hole.border().stream()
                .map(
                    leg ->
                        new PathLeg(
                                squared.apply(leg.face().from()),
                                squared.apply(leg.face().to()),
                                leg.face().turn())
                            .bounds()))
        .reduce(Bounds::with)
        .orElseThrow();
  }

  private void facts(SheetTable table) {
    MeasureWriter measures = works.measures();
    table.heading("Hole " + hole.number());
    table.row(SheetText.Style.STRONG, FACTS, "Par", Integer.toString(hole.par()));
    Map<String, String> facts = new LinkedHashMap<>();
    facts.put("Length", measures.lengthWithUnit(hole.holeFootprint().length()));
    facts.put("Fall", measures.lengthWithUnit(hole.holeFootprint().drop()));
    facts.put("Turf", measures.amount(hole.turfArea(), 2) + " " + measures.unit(2));
    hole.border().stream()
        .map(BorderLeg::kind)
        .filter(kind -> kind.isRail() || kind == BorderLeg.Kind.GLASS)
        .sorted()
        .forEach(
            kind ->
                facts.computeIfAbsent(
                    kind.label,
                    label ->
                        measures.lengthWithUnit(
                            hole.lengthOf(other -> other.label.equals(label)))));
    Map.of(
            "Stone edging",
            hole.lengthOf(BorderLeg.Kind.EDGED_TIMBER::equals),
            "Dry-stone footing",
            hole.footingLength())
        .entrySet()
        .stream()
        .filter(each -> each.getValue() > 0)
        .sorted(Map.Entry.comparingByKey())
        .forEach(each -> facts.put(each.getKey(), measures.lengthWithUnit(each.getValue())));
    facts.put(
        "Cup diameter",
        works.units().text(hole.metres(2 * hole.hole().physics().get(PhysicsConstant.CUP_RADIUS))));
    facts.forEach((label, value) -> table.row(SheetText.Style.PLAIN, FACTS, label, value));
    table.paragraph(hole.hole().hint());
    if (!hole.obstacles().isEmpty()) {
      table.heading("Obstacles");
      hole.obstacles()
          .forEach(
              (label, count) -> table.row(SheetText.Style.PLAIN, FACTS, label, count.toString()));
    }
  }

  private void describe(int number, LaidSection laid, SheetTable table) {
    PlacedHole placed = hole.holeFootprint().placed();
    MeasureWriter measures = works.measures();
    table.row(
        SheetText.Style.PLAIN,
        SECTIONS,
        Integer.toString(number),
        BuilderTerms.of(laid.kind()),
        measures.length(placed.metres(laid.length())),
        measures.length(placed.metres(laid.narrowest())),
        measures.level(placed.metres(laid.end().height() - laid.start().height())));
    Section section = laid.section();
    for (Dial dial : section.kind().dials()) {
      boolean shown = List.of("length", "rise", "drop").contains(dial.keyword());
      boolean inherited =
          (dial.equals(Section.WIDTH) || dial.equals(Section.RAIL))
              && !section.dials().states(dial);
      if (!shown && !inherited && section.get(dial) != 0) {
        table.row(
            SheetText.Style.FAINT,
            SECTIONS,
            "",
            BuilderTerms.of(dial),
            dial.kind() == Dial.Kind.LENGTH
                ? measures.length(placed.metres(section.get(dial)))
                : MeasureSystem.figure(section.get(dial))
                    + (dial.kind() == Dial.Kind.DEGREES ? "°" : ""));
      }
    }
  }

  /** A line across the lane where a section starts, and its number beside the middle of it. */
  private static void joint(
      int number, LaidSection section, HoleDrawing drawing, SheetCanvas canvas) {
    LaneStation start = section.start();
    List<LaneStation> line = section.line();
    LaneStation middle = line.get((line.size() - 1) / 2).towards(line.get(line.size() / 2), 0.5);
    Point at = drawing.place(middle.at().towards(middle.heading(), 0, -0.25 * start.width()));
    canvas
        .dashed(
            SheetCanvas.INK,
            List.of(drawing.place(start.left()), drawing.place(start.right())),
            SheetCanvas.HAIRLINE,
            1)
        .blank(PlanPath.circle(at, 2.1))
        .add(
            SheetText.of(SheetText.Style.PLAIN, at.plus(0, 0.9), Integer.toString(number))
                .centred());
  }
}
