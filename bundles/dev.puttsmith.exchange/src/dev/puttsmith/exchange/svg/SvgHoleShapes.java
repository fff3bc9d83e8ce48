package dev.puttsmith.exchange.svg;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneRim;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Surface;
import dev.puttsmith.physics.Wall;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The shapes of a hole seen from above, which a style sheet colours.
 *
 * @param fromTiles where a place on the hole is in the picture; it may move, turn and scale
 * @param symbol the size in the picture of what has none of its own, such as an arrow
 */
public record SvgHoleShapes(
    Hole hole, HoleLayout layout, UnaryOperator<Point> fromTiles, double symbol) {
  /** The least width of a line and radius of a disc, in symbols. True sizes could be specks. */
  static final double LEAST = 0.16;

  /** The faces of the rails that are to be seen, in the hole's unit. */
  public static List<Segment> railsOf(Hole hole, HoleLayout layout) {
    if (hole.map().height() == 0) {
      return hole.fairway().edges().stream()
          .filter(edge -> edge.rim() == LaneRim.RAIL)
          .map(
              edge -> new Segment(hole.toScene(edge.face().from()), hole.toScene(edge.face().to())))
          .toList();
    }
    return layout.walls().stream()
        .filter(wall -> wall.kind() == Wall.Kind.RAIL)
        .map(Wall::face)
        .toList();
  }

  /** In the picture, of a place in the hole's unit. */
  public Point place(Point inScene) {
    return fromTiles.apply(hole.toTiles(inScene));
  }

  public double length(double inScene) {
    return place(new Point(0, 0)).distanceTo(place(new Point(inScene, 0)));
  }

  /** A path for each surface, in the class of its name. */
  public MarkupElement ground() {
    MarkupElement ground = new MarkupElement("g");
    for (Surface surface : Surface.values()) {
      String outlines =
          layout.facets().stream()
              .filter(facet -> facet.surface() == surface)
              .map(facet -> through(facet.outline()) + "Z")
              .collect(Collectors.joining());
      if (!outlines.isEmpty()) {
        ground.add(MarkupElement.path(DataBuilder.word(surface), outlines));
      }
    }
    return ground;
  }

  /** Each stands behind its face. */
  public MarkupElement rails() {
    double width = Math.max(LEAST * symbol, length(LaneEdge.THICKNESS * hole.scale()));
    double half = width / length(1) / 2;
    StringBuilder steps = new StringBuilder();
    for (Segment face : railsOf(hole, layout)) {
      Point out = face.normal();
      steps.append(
          through(
              Stream.of(face.from(), face.to())
                  .map(end -> end.plus(-half * out.x(), -half * out.y()))
                  .toList()));
    }
    return MarkupElement.path("rail", steps)
        .set("stroke-width", width)
        .set("stroke-linecap", "round");
  }

  /** With an arrow on each ramp. */
  public MarkupElement fixtures() {
    MarkupElement all = new MarkupElement("g");
    for (Cell cell : hole.map().cells()) {
      hole.map()
          .tileAt(cell)
          .rising()
          .ifPresent(way -> all.add(arrow(hole.centreOf(cell), 90 * way.ordinal())));
    }
    layout.fixtures().forEach(fixture -> all.add(fixture.accept(new SvgFixtureShapes(this))));
    return all;
  }

  public MarkupElement disc(String styleClass, Point centre, double radius) {
    return MarkupElement.circle(
        styleClass, place(centre), Math.max(LEAST * symbol, length(radius)));
  }

  MarkupElement line(String styleClass, Point from, Point to, double thickness) {
    return MarkupElement.path(styleClass, through(List.of(from, to)))
        .set("stroke-width", Math.max(LEAST * symbol, length(thickness)));
  }

  MarkupElement arrow(Point at, double aim) {
    double size = 0.12 * symbol / length(1);
    return MarkupElement.path(
        "arrow",
        through(
            List.of(
                at.towards(aim, -size, -2 * size),
                at.towards(aim, size, 0),
                at.towards(aim, -size, 2 * size))));
  }

  String through(List<Point> places) {
    return MarkupElement.through(places.stream().map(this::place).toList());
  }
}
