package dev.puttsmith.exchange.report;

import dev.puttsmith.drawing.ColourTable;
import dev.puttsmith.drawing.HoleShapes;
import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.drawing.ShapeBuilder;
import dev.puttsmith.exchange.svg.SvgElements;
import dev.puttsmith.exchange.svg.SvgPainter;
import dev.puttsmith.exchange.xml.XmlElement;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;

/** A hole from above, with a report's layer between its ground and what stands on it. */
final class ParPagePlan {
  private static final double MARGIN = 0.2;

  /** The style sheet's marks suit a tile, so a lane is drawn as if it were about three wide. */
  private static final double LANE_ZOOM = 2.5;

  /** The least radius of what stands on the hole, and the thickness of rails, once zoomed. */
  private static final double LEAST = 0.16;

  /** About the room that a plan has on the page. */
  private static final Bounds PIXELS = new Bounds(0, 0, 190, 340);

  private static final int LEAST_TEXTURED_PIXELS = 8;

  private final Hole hole;
  private final ColourTable colours;
  private final double zoom;
  private final Bounds bounds;
  private final SvgPainter painter;
  private final List<PlanShape> ground;
  private final List<PlanShape> rails;
  private final List<PlanShape> standing;

  /** Its plans share their shapes, under ids that start with one that no other hole has. */
  ParPagePlan(Hole hole, String id) {
    this.hole = hole;
    colours = ColourTable.forScreen(hole.theme());
    zoom = hole.isLanesAlone() ? LANE_ZOOM : 1;
    Bounds own = hole.bounds();
    bounds =
        new Bounds(zoom * own.left(), zoom * own.top(), zoom * own.right(), zoom * own.bottom())
            .grown(MARGIN);
    double pixel = Math.max(bounds.width() / PIXELS.width(), bounds.height() / PIXELS.height());
    painter = new SvgPainter(id, pixel);
    HoleShapes shapes = new HoleShapes(hole, hole.fairway(), colours, LEAST / zoom);
    ground = shared(shapes.ground(LEAST_TEXTURED_PIXELS * pixel <= 1));
    rails = shared(shapes.laneRails());
    standing =
        shared(new ShapeBuilder().addAll(shapes.teeAndCup()).addAll(shapes.obstacles()).build());
  }

  /** In the picture, of a place in the hole's unit. */
  Point place(Point inScene) {
    return zoomed(hole.toTiles(inScene));
  }

  double length(double inScene) {
    return zoom * inScene / hole.scale();
  }

  /** A colour that shows on its green, be that light or dark. */
  int ink() {
    return colours.of(Tile.GREEN).ink(0.85).rgb();
  }

  /** To go over a layer that would hide them. */
  XmlElement laneRails() {
    return painter.group(rails);
  }

  XmlElement with(String label, XmlElement onTheGround, XmlElement onTop) {
    return SvgElements.svg(
            "plan", label, bounds.left(), bounds.top(), bounds.width(), bounds.height())
        .add(painter.group(ground), onTheGround, painter.group(standing), onTop);
  }

  private List<PlanShape> shared(List<PlanShape> shapes) {
    return List.of(
        new PlanShape.Repeated(PlanShape.moved(shapes, this::zoomed), List.of(new Point(0, 0))));
  }

  private Point zoomed(Point tiles) {
    return new Point(zoom * tiles.x(), zoom * tiles.y());
  }
}
