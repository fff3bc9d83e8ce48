package dev.puttsmith.exchange.plan;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.PlanPath;
import dev.puttsmith.drawing.Rgba;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import java.util.Comparator;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A cut across a hole, as it is seen from the tee.
 *
 * @param line on the site, from left to right
 */
record CrossSection(String letter, Segment line, HoleMeasurements hole) {
  static final int MOST = 4;
  private static final int SAMPLES = 160;

  /** How much ground is shown on either side. */
  private static final double VERGE = 0.45;

  private static final double SLAB = 0.05;

  /**
   * Through a lane's obstacles, its green and its longest other sections; or at a map's tee, middle
   * and cup.
   */
  static List<CrossSection> allOf(HoleMeasurements hole) {
    List<Segment> lines = hole.hole().isLanesAlone() ? acrossLane(hole) : acrossMap(hole);
    return IntStream.range(0, lines.size())
        .mapToObj(i -> new CrossSection(Character.toString('A' + i), lines.get(i), hole))
        .toList();
  }

  private static List<Segment> acrossLane(HoleMeasurements hole) {
    PlacedHole placed = hole.holeFootprint().placed();
    LaidLane lane = hole.holeFootprint().fairway().lanes().get(0);
    return lane.sections().stream()
        .sorted(
            Comparator.comparing(
                    (LaidSection section) ->
                        !section.kind().obstacle() && section.kind() != SectionKind.GREEN)
                .thenComparingDouble(section -> -section.length()))
        .limit(MOST)
        .sorted(Comparator.comparingDouble(section -> section.start().along()))
        .map(
            section -> {
              LaneStation middle =
                  lane.stationAt(section.start().along() + 0.49 * section.length());
              Point through =
                  section.kind() == SectionKind.GREEN
                      ? section.centre().orElseThrow()
                      : middle.at();
              double swing =
                  section.kind() == SectionKind.TUNNEL || section.kind() == SectionKind.JUMP
                      ? section.section().get(Section.SWING)
                      : 0;
              double half =
                  Math.max(middle.width(), section.start().width()) / 2 + VERGE / placed.metres(1);
              return new Segment(
                  placed.toSite(through.towards(middle.heading(), 0, Math.min(0, swing) - half)),
                  placed.toSite(through.towards(middle.heading(), 0, Math.max(0, swing) + half)));
            })
        .toList();
  }

  private static List<Segment> acrossMap(HoleMeasurements hole) {
    Bounds turf = HoleSheet.turfOf(hole).grown(VERGE);
    Point tee = new Point(hole.tee().x(), hole.tee().y());
    double cup = hole.squared().apply(new Point(hole.cup().x(), hole.cup().y())).x();
    return DoubleStream.of(0, 0.49 * cup, cup)
        .distinct()
        .mapToObj(
            along ->
                new Segment(
                    tee.towards(hole.axis(), along, turf.top()),
                    tee.towards(hole.axis(), along, turf.bottom())))
        .toList();
  }

  /** Its line and its letters on a plan. */
  void mark(SheetCanvas canvas, UnaryOperator<Point> paper) {
    Point left = paper.apply(line.from());
    Point right = paper.apply(line.to());
    canvas.dashed(ColourTable.RED, List.of(left, right), 0.25, 3);
    for (Point end :
        List.of(
            left.towards(left.angleTo(right), -2.5, 0),
            right.towards(left.angleTo(right), 2.5, 0))) {
      canvas.add(
          SheetText.of(SheetText.Style.STRONG, end.plus(0, 0.9), letter).centred().withHalo());
    }
  }

  void draw(SheetCanvas canvas, Bounds room, ColourTable colours, MeasureWriter measures) {
    // Its points are a distance from the left and a depth, since y runs down the paper.
    List<Point> ground = sampled(at -> hole.terrain().heightAt(at));
    List<Point> turf = sampled(at -> hole.levelAt(at).orElse(Double.NaN));
    Bounds all =
        Bounds.around(
            Stream.concat(ground.stream(), turf.stream())
                .filter(at -> Double.isFinite(at.y()))
                .toList());
    PaperTransform view =
        PaperTransform.fitting(
            new Bounds(all.left(), all.top() - 0.2, all.right(), all.bottom() + 0.1),
            new Bounds(room.left(), room.top() + 8, room.right(), room.bottom() - 6),
            measures.units());
    HoleElevationDrawing.earth(
        canvas,
        ground.stream().map(view::place).toList(),
        view.place(new Point(0, all.bottom() + 0.1)).y(),
        HoleDrawing.FOOTING,
        SheetCanvas.HAIRLINE);
    for (int i = 1; i < turf.size(); i++) {
      if (Math.abs(turf.get(i).y() - turf.get(i - 1).y()) < SLAB) {
        canvas.fill(
            colourAt((i - 0.5) / SAMPLES, colours),
            PlanPath.around(
                    List.of(
                        turf.get(i - 1),
                        turf.get(i).plus(0.004, 0),
                        turf.get(i).plus(0.004, SLAB),
                        turf.get(i - 1).plus(0, SLAB)))
                .moved(view::place));
      }
    }
    rails(canvas, view, colours, measures);
    canvas.add(
        SheetText.of(
                SheetText.Style.STRONG,
                (room.left() + room.right()) / 2,
                room.bottom(),
                "Section %1$s–%1$s, 1:%2$d".formatted(letter, view.scale()))
            .centred());
  }

  /**
   * Each with the level of the turf at its foot and any footing below it, and the width between the
   * outermost.
   */
  private void rails(
      SheetCanvas canvas, PaperTransform view, ColourTable colours, MeasureWriter measures) {
    TreeMap<Double, Point> feet = new TreeMap<>();
    for (BorderLeg leg : hole.border()) {
      for (double share : leg.face().crossings(PathLeg.of(line), 1e-9)) {
        Point at = leg.face().pointAt(share);
        Point foot = new Point(line.from().distanceTo(at), -leg.levelAt(share));
        double behind =
            Math.signum(line.from().distanceTo(leg.face().beside(share, -0.01)) - foot.x())
                * (leg.kind() == BorderLeg.Kind.GLASS
                    ? 0.012
                    : LaneEdge.THICKNESS
                        + (leg.kind() == BorderLeg.Kind.STONE ? LaneEdge.EDGING : 0));
        hole.footings().stream()
            .filter(footing -> footing.line().distanceTo(at) < 0.2)
            .findFirst()
            .ifPresent(
                footing ->
                    box(
                        canvas,
                        view,
                        HoleDrawing.EDGING,
                        foot,
                        foot.plus(behind, -footing.foot() - foot.y())));
        if (leg.kind() != BorderLeg.Kind.OPEN) {
          box(
              canvas,
              view,
              leg.kind() == BorderLeg.Kind.GLASS ? ColourTable.GLASS : colours.rail(),
              foot.plus(0, SLAB),
              foot.plus(
                  behind, -Math.max(leg.height(), leg.kind() == BorderLeg.Kind.GLASS ? 0.1 : 0)));
        }
        feet.put(foot.x(), foot);
      }
    }
    if (feet.size() > 1) {
      Point left = view.place(feet.firstEntry().getValue());
      Point right = view.place(feet.lastEntry().getValue());
      double top = Math.min(left.y(), right.y()) - view.length(0.12);
      canvas
          .dimension(
              new Point(left.x(), top),
              new Point(right.x(), top),
              5,
              measures.length(feet.lastKey() - feet.firstKey()))
          .add(
              SheetText.of(
                      SheetText.Style.LEVEL,
                      left.plus(-view.length(0.16), -1),
                      measures.level(-feet.firstEntry().getValue().y()))
                  .ending()
                  .withHalo())
          .add(
              SheetText.of(
                      SheetText.Style.LEVEL,
                      right.plus(view.length(0.16), -1),
                      measures.level(-feet.lastEntry().getValue().y()))
                  .withHalo());
    }
  }

  private Rgba colourAt(double share, ColourTable colours) {
    return switch (hole.surfaceAt(FeatureRegion.between(line.from(), line.to(), share))
        .orElse(Surface.GREEN)) {
      case GREEN, RAMP -> colours.of(Tile.GREEN).darker(0.25);
      case SAND -> colours.of(Tile.SAND).darker(0.1);
      case WATER -> colours.of(Tile.WATER);
      case BLOCK -> colours.rail();
      case NET -> colours.of(LaneFinish.NET).darker(0.25);
    };
  }

  private static void box(
      SheetCanvas canvas, PaperTransform view, Rgba colour, Point corner, Point opposite) {
    PlanPath outline = PlanPath.around(view.box(Bounds.around(List.of(corner, opposite))));
    canvas.fill(colour, outline).stroke(SheetCanvas.INK, outline, SheetCanvas.HAIRLINE);
  }

  private List<Point> sampled(ToDoubleFunction<Point> level) {
    return IntStream.rangeClosed(0, SAMPLES)
        .mapToObj(
            i ->
                new Point(
                    line.length() * i / SAMPLES,
                    -level.applyAsDouble(
                        FeatureRegion.between(line.from(), line.to(), (double) i / SAMPLES))))
        .toList();
  }
}
