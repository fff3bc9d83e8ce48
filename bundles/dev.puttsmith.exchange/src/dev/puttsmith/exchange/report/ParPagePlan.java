package dev.puttsmith.exchange.report;

import dev.puttsmith.exchange.svg.MarkupElement;
import dev.puttsmith.exchange.svg.SvgHoleShapes;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import java.util.function.UnaryOperator;

/** A hole from above, with a report's layer between its ground and what stands on it. */
final class ParPagePlan {
  private static final double MARGIN = 0.2;

  /** The style sheet's marks suit a tile, so a lane is drawn as if it were about three wide. */
  private static final double LANE_ZOOM = 2.5;

  private final PhysicsScene scene;
  private final SvgHoleShapes marks;
  private final Bounds bounds;

  ParPagePlan(Hole hole, PhysicsScene scene) {
    this.scene = scene;
    double zoom = hole.map().height() == 0 ? LANE_ZOOM : 1;
    UnaryOperator<Point> zoomed = tiles -> new Point(zoom * tiles.x(), zoom * tiles.y());
    marks = new SvgHoleShapes(hole, scene.layout(), zoomed, 1);
    Bounds own = hole.bounds();
    bounds =
        new Bounds(zoom * own.left(), zoom * own.top(), zoom * own.right(), zoom * own.bottom())
            .grown(MARGIN);
  }

  SvgHoleShapes marks() {
    return marks;
  }

  MarkupElement with(String label, MarkupElement onTheGround, MarkupElement onTop) {
    return MarkupElement.svg(
            "plan", label, bounds.left(), bounds.top(), bounds.width(), bounds.height())
        .add(
            marks.ground(),
            onTheGround,
            marks.rails(),
            marks.fixtures(),
            marks
                .disc("cup", scene.layout().cup(), scene.profile().get(PhysicsConstant.CUP_RADIUS))
                .tip("Cup"),
            marks.disc("tee", scene.layout().tee(), 0).tip("Tee"),
            onTop);
  }
}
