package dev.puttsmith.workbench.widgets.drawing;

import static dev.puttsmith.workbench.widgets.drawing.TileColours.colour;
import static dev.puttsmith.workbench.widgets.drawing.TileColours.mix;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.lanes.LoopTrack;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Disc;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Line;
import dev.puttsmith.workbench.widgets.drawing.PlanShape.Polygon;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Color;

/** The drawing of a hole's lanes. Higher turf is lighter, and covers what passes beneath it. */
final class LaneShapes {
  private static final Color WHITE = colour(0xffffff);
  private static final Color DARK = colour(0x23302a);
  private static final Color RED = colour(0xe5484d);
  private static final Color LOW = colour(0x4aa657);
  private static final Color HIGH = colour(0x7fd080);
  private static final Color STEEL = colour(0x3d5a73);

  /** The difference in height, in metres, that takes the whole range of greens. */
  private static final double LEAST_RELIEF = 0.3;

  private static final double PLANK = 0.14;

  private record Stretch(int lane, int number, LaidSection laid) {
    double height() {
      return (laid.start().height() + laid.end().height()) / 2;
    }
  }

  private final List<PlanShape> shapes = new ArrayList<>();

  private LaneShapes() {}

  static List<PlanShape> of(Hole hole, Fairway fairway) {
    List<Stretch> stretches = new ArrayList<>();
    for (int lane = 0; lane < fairway.lanes().size(); lane++) {
      List<LaidSection> sections = fairway.lanes().get(lane).sections();
      for (int number = 0; number < sections.size(); number++) {
        stretches.add(new Stretch(lane, number, sections.get(number)));
      }
    }
    stretches.sort(Comparator.comparingDouble(Stretch::height));
    var heights = stretches.stream().mapToDouble(Stretch::height).summaryStatistics();
    double relief = Math.max(LEAST_RELIEF / hole.tileMetres(), heights.getMax() - heights.getMin());
    double middle = (heights.getMax() + heights.getMin()) / 2;
    LaneShapes art = new LaneShapes();
    for (Stretch stretch : stretches) {
      art.ground(stretch.laid, mix(LOW, HIGH, 0.5 + (stretch.height() - middle) / relief));
      fairway.edges().stream()
          .filter(edge -> edge.lane() == stretch.lane && edge.section() == stretch.number)
          .forEach(art::edge);
      stretch.laid.hoop().ifPresent(art::hoop);
    }
    double mark = hole.map().height() == 0 ? 0.11 : 0.3;
    if (hole.map().first(Tile.TEE).isEmpty()) {
      fairway
          .tee()
          .ifPresent(
              tee ->
                  art.tee(
                      new Point(tee.x(), tee.y()),
                      fairway.lanes().get(0).lane().start().heading(),
                      mark));
    }
    if (hole.map().first(Tile.CUP).isEmpty()) {
      fairway.cup().ifPresent(cup -> art.cup(new Point(cup.x(), cup.y()), mark));
    }
    return art.shapes;
  }

  private void ground(LaidSection laid, Color turf) {
    List<LaneRibbon> ribbons = new ArrayList<>(laid.ribbons());
    ribbons.sort(Comparator.comparing(ribbon -> ribbon.finish() != LaneFinish.NET));
    for (LaneRibbon ribbon : ribbons) {
      Color colour = colourOf(ribbon.finish(), turf);
      shapes.add(new Polygon(colour, ribbon.outline()));
      shapes.add(new Line(colour, ribbon.outline(), true, 0, 1));
      if (ribbon.finish() == LaneFinish.DECK || ribbon.finish() == LaneFinish.NET) {
        slats(ribbon, mix(colour, DARK, 0.35));
      }
    }
    if (laid.kind() != Section.Kind.GREEN) {
      across(laid.end(), new Color(WHITE.getRGB(), 90));
    }
  }

  private static Color colourOf(LaneFinish finish, Color turf) {
    return switch (finish) {
      case TURF -> turf;
      case DECK -> colour(0xd3a56c);
      case STONE -> colour(0xb9b5a9);
      case RAMP -> colour(0xa9e08a);
      case TUNNEL -> colour(0x3b6248);
      case NET -> colour(0xdfe6ea);
    };
  }

  private void slats(LaneRibbon ribbon, Color colour) {
    int count = (int) Math.min(60, ribbon.first().at().distanceTo(ribbon.last().at()) / PLANK);
    for (int slat = 1; slat < count; slat++) {
      across(ribbon.first().towards(ribbon.last(), (double) slat / count), colour);
    }
  }

  private void across(LaneStation station, Color colour) {
    shapes.add(new Line(colour, List.of(station.left(), station.right()), false, 0, 1));
  }

  private void edge(LaneEdge edge) {
    List<Point> face = List.of(edge.face().from(), edge.face().to());
    if (edge.rim() == LaneRim.RAIL) {
      Point front = edge.face().normal();
      double back = -LaneEdge.THICKNESS / 2;
      shapes.add(
          new Line(
              MapPainter.RAIL,
              face.stream().map(end -> end.plus(back * front.x(), back * front.y())).toList(),
              false,
              LaneEdge.THICKNESS,
              1));
    } else {
      shapes.add(new Line(mix(LOW, DARK, 0.4), face, false, 0, 1));
    }
  }

  private void hoop(LoopTrack loopTrack) {
    List<Point> track =
        IntStream.rangeClosed(0, 24)
            .mapToObj(step -> loopTrack.trackAt(step / 24.0))
            .map(place -> new Point(place.x(), place.y()))
            .toList();
    shapes.add(new Line(STEEL, track, false, loopTrack.entry().width() + LaneEdge.THICKNESS, 2));
    shapes.add(new Line(RED, track, false, 0.6 * loopTrack.entry().width(), 1));
  }

  private void tee(Point at, double heading, double half) {
    shapes.add(
        new Polygon(
            new Color(TileColours.of(Tile.TEE)), at.oblong(heading, -half, half, -half, half)));
    shapes.add(new Disc(RED, at, half / 2));
  }

  private void cup(Point at, double mark) {
    Point top = at.plus(0, -2.6 * mark);
    shapes.add(new Disc(WHITE, at, 0.8 * mark));
    shapes.add(new Disc(DARK, at, 0.6 * mark));
    shapes.add(new Line(WHITE, List.of(at, top), false, mark / 6, 1));
    shapes.add(
        new Polygon(RED, List.of(top, top.plus(1.6 * mark, 0.6 * mark), top.plus(0, 1.2 * mark))));
  }
}
