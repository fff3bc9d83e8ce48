package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.drawing.PlanShape;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Image;

/** A feature by itself, for a palette. */
public final class FeatureIcon {
  private static final Color PAPER = TileColours.colour(0xf3f4ee);

  private FeatureIcon() {}

  /** The caller disposes of it. */
  public static Image of(FeatureKind kind, int side) {
    List<Point> points =
        switch (kind.form()) {
          case PLACES -> List.of(new Point(0, 0));
          case LINE -> List.of(new Point(-0.5, 0.4), new Point(0.5, -0.4));
          case AREA ->
              List.of(
                  new Point(-0.6, -0.3),
                  new Point(0.3, -0.6),
                  new Point(0.6, 0.4),
                  new Point(-0.4, 0.6));
        };
    Feature sample = Feature.of(kind, points);
    sample =
        kind.form() == Feature.Form.LINE
            ? sample.with(Feature.WIDTH, Math.min(0.7, sample.get(Feature.WIDTH)))
            : sample;
    List<PlanShape> shapes = LandArtwork.of(sample, Theme.TOY).shapes();
    Bounds box = PlanShape.boundsOf(shapes).orElseThrow();
    return Draw2dPainter.image(
        side,
        PAPER,
        shapes,
        box,
        (int) (0.9 * side / Math.max(0.3, Math.max(box.width(), box.height()))));
  }
}
