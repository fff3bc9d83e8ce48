package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.Contour;
import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.drawing.HoleShapes;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.ShapePainter;
import dev.puttsmith.game.Area;
import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Corner;
import dev.puttsmith.game.DrawingNotes;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The site for CAD, with a layer for each kind of thing. */
final class SiteDxf implements ShapePainter {
  private static final int RED = 1;
  private static final int YELLOW = 2;
  private static final int GREEN = 3;
  private static final int CYAN = 4;
  private static final int BLUE = 5;
  private static final int MAGENTA = 6;
  private static final int BLACK = 7;
  private static final int GREY = 8;
  private static final int BROWN = 34;
  private static final double LETTERS = 0.05;

  private final CourseWorks works;
  private final DxfWriter dxf;

  private SiteDxf(CourseWorks works) {
    this.works = works;
    dxf = new DxfWriter(works.units());
  }

  static String of(CourseWorks works, List<SettingOutPoint> points) {
    SiteDxf site = new SiteDxf(works);
    site.land();
    works.garden().groups().forEach(site::features);
    works.placed().forEach(site::hole);
    for (SettingOutPoint point : points) {
      site.dxf.on("Setting out", RED).point(point.at(), point.level());
      site.dxf
          .on("Setting out text", RED)
          .text(point.at().plus(0.02, -0.02), LETTERS, point.name());
    }
    return site.dxf.file(works.terrain().bounds());
  }

  @Override
  public void fill(PlanShape.Filled shape) {
    dxf.path(shape.path(), 0);
  }

  @Override
  public void stroke(PlanShape.Stroked shape) {
    dxf.path(shape.path(), 0);
  }

  @Override
  public void letter(PlanShape.Letter shape) {
    dxf.text(shape.centre(), shape.height(), shape.text());
  }

  private void land() {
    MeasureWriter measures = works.measures();
    dxf.on("Boundary", BLACK).path(PlanPath.around(works.site().outline()), 0);
    List<Contour> contours = works.contours();
    contours.forEach(
        contour ->
            dxf.on("Contours", BROWN).path(PlanPath.through(contour.line()), contour.level()));
    Contour.labelsOf(contours, works.terrain(), 0.6)
        .forEach(
            at ->
                dxf.on("Contours text", BROWN)
                    .text(new Point(at.x(), at.y()), LETTERS, measures.level(at.z())));
    for (Point3 spot : works.spotLevels()) {
      dxf.on("Spot levels", BLUE).point(new Point(spot.x(), spot.y()), spot.z());
      dxf.text(new Point(spot.x(), spot.y()), LETTERS, measures.level(spot.z()));
    }
    Bounds site = works.site().bounds();
    Point rose = new Point(site.right() + 1, site.top() + 0.5);
    dxf.on("Notes", BLACK)
        .path(
            PlanPath.around(
                List.of(
                    rose.towards(works.north(), 0.4, 0),
                    rose.towards(works.north(), -0.3, 0.15),
                    rose.towards(works.north(), -0.3, -0.15))),
            0);
    dxf.text(rose.towards(works.north(), 0.55, 0), 3 * LETTERS, "N");
    DrawingNotes notes = works.course().notes();
    dxf.text(new Point(site.left(), site.bottom() + 0.6), 5 * LETTERS, works.course().title());
    dxf.text(
        new Point(site.left(), site.bottom() + 1),
        3 * LETTERS,
        ("Revision " + (notes.revision().isBlank() ? "-" : notes.revision()) + " " + notes.date())
            .strip());
  }

  private void features(List<Feature> alike) {
    FeatureKind kind = alike.get(0).kind();
    dxf.on(
        BuilderTerms.of(alike.get(0)),
        List.of(FeatureKind.BED, FeatureKind.TREE, FeatureKind.HEDGE).contains(kind)
            ? GREEN
            : GREY);
    if (kind.form() == Feature.Form.PLACES) {
      alike.forEach(
          feature ->
              feature.points().forEach(at -> dxf.circle(at, FeatureShapes.radiusOf(feature), 0)));
    } else if (kind == FeatureKind.FENCE) {
      alike.forEach(fence -> dxf.path(PlanPath.through(fence.points()), 0));
    } else {
      works
          .garden()
          .outlinesOf(alike)
          .forEach(outline -> dxf.path(PlanPath.through(outline).withArcs(), 0));
    }
  }

  private void hole(HoleMeasurements hole) {
    border(hole);
    lanes(hole);
    contents(hole);
  }

  private void border(HoleMeasurements hole) {
    PlacedHole placed = hole.holeFootprint().placed();
    for (BorderLeg.Kind kind : BorderLeg.Kind.values()) {
      List<PathLeg> faces =
          hole.border().stream().filter(leg -> leg.kind() == kind).map(BorderLeg::face).toList();
      if (!faces.isEmpty()) {
        dxf.on(kind.label, kind == BorderLeg.Kind.GLASS ? CYAN : BLACK)
            .path(PlanPath.along(faces), 0);
        double back = -placed.metres(LaneEdge.THICKNESS + LaneEdge.EDGING);
        if (kind.isEdged()) {
          dxf.on("Back of stonework", GREY)
              .path(
                  PlanPath.along(
                      faces.stream()
                          .map(
                              face ->
                                  new PathLeg(
                                      face.beside(0, back), face.beside(1, back), face.turn()))
                          .toList()),
                  0);
        }
      }
    }
    hole.footings()
        .forEach(
            footing ->
                dxf.on("Footings", BROWN)
                    .path(
                        PlanPath.through(List.of(footing.line().from(), footing.line().to())),
                        footing.foot()));
  }

  private void lanes(HoleMeasurements hole) {
    PlacedHole placed = hole.holeFootprint().placed();
    for (LaidLane lane : hole.holeFootprint().fairway().lanes()) {
      dxf.on("Putting lines", YELLOW)
          .path(
              PlanPath.through(
                      lane.line().stream().map(station -> placed.toSite(station.at())).toList())
                  .withArcs(),
              0);
      for (LaidSection section : lane.sections()) {
        section.ribbons().stream()
            .filter(
                ribbon ->
                    ribbon.finish() != LaneFinish.TURF && ribbon.finish() != LaneFinish.TUNNEL)
            .forEach(
                ribbon ->
                    dxf.on(BuilderTerms.of(ribbon.finish()), MAGENTA)
                        .path(
                            PlanPath.around(ribbon.outline()).withArcs().moved(placed::toSite), 0));
        Stream.of(section.roof(hole.hole().tileMetres()))
            .filter(roof -> !roof.isEmpty())
            .forEach(
                roof ->
                    dxf.on("Tunnel", MAGENTA).path(PlanPath.around(roof).moved(placed::toSite), 0));
        section
            .hoop()
            .ifPresent(
                loop ->
                    dxf.on("Obstacles", MAGENTA)
                        .path(
                            PlanPath.through(
                                IntStream.rangeClosed(0, 24)
                                    .mapToObj(step -> placed.toSite(loop.trackAt(step / 24.0)))
                                    .map(at -> new Point(at.x(), at.y()))
                                    .toList()),
                            0));
      }
    }
  }

  private void contents(HoleMeasurements hole) {
    PlacedHole placed = hole.holeFootprint().placed();
    ColourTable colours = ColourTable.forPrint(hole.hole().theme());
    dxf.on("Obstacles", MAGENTA);
    paint(
        PlanShape.moved(
            new HoleShapes(hole.hole(), hole.holeFootprint().fairway(), colours, 0).obstacles(),
            placed::toSite));
    hole.hole().all(Bank.class).forEach(bank -> outlineOf(bank, placed));
    hole.hole()
        .all(Area.class)
        .forEach(
            area ->
                dxf.on("Surfaces", GREEN)
                    .path(PlanPath.along(area.legs()).moved(placed::toSite), 0));
    for (Cell cell : hole.hole().map().cells()) {
      Tile tile = hole.hole().map().tileAt(cell);
      if (tile == Tile.SAND || tile == Tile.WATER || tile.rising().isPresent()) {
        dxf.on("Surfaces", GREEN)
            .path(PlanPath.around(Corner.allOf(cell)).moved(placed::toSite), 0);
      }
    }
    hole.hole().cups().stream()
        .map(placed::toSite)
        .forEach(
            at ->
                dxf.on("Cups", RED)
                    .circle(
                        at,
                        hole.metres(hole.hole().physics().get(PhysicsConstant.CUP_RADIUS)),
                        hole.levelAt(at).orElse(0)));
    dxf.on("Notes", BLACK)
        .text(
            new Point(hole.tee().x() + 0.1, hole.tee().y() + 0.2),
            2 * LETTERS,
            hole.number() + " " + hole.hole().title());
  }

  /** Both faces of each leg, and its round ends. */
  private void outlineOf(Bank bank, PlacedHole placed) {
    double half = bank.thickness() / 2;
    for (PathLeg leg : bank.legs()) {
      dxf.path(
          PlanPath.along(
                  List.of(
                      new PathLeg(leg.beside(0, -half), leg.beside(1, -half), leg.turn()),
                      new PathLeg(leg.beside(1, -half), leg.beside(1, half), 180),
                      new PathLeg(leg.beside(1, half), leg.beside(0, half), -leg.turn()),
                      new PathLeg(leg.beside(0, half), leg.beside(0, -half), 180)))
              .moved(placed::toSite),
          0);
    }
  }
}
