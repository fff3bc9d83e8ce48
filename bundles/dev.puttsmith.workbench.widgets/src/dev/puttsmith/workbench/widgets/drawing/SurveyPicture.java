package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.SurveyDials;
import dev.puttsmith.game.sites.Survey;
import dev.puttsmith.physics.Bounds;
import java.util.List;
import org.eclipse.draw2d.Graphics;
import org.eclipse.draw2d.geometry.Rectangle;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.graphics.Image;

/**
 * A survey picture where it lies, faint enough to be traced.
 *
 * @param size the side of a metre, or of a tile, in pixels
 */
public record SurveyPicture(Survey survey, int size) implements MapPicture {
  private static final int MOST_PIXELS = 3000;
  private static final int ALPHA = 170;

  @Override
  public Rectangle bounds() {
    double width = survey.dials().get(SurveyDials.WIDTH);
    return Draw2dPainter.pixels(
            Bounds.around(
                survey
                    .at()
                    .oblong(survey.dials().get(SurveyDials.ANGLE), -width * aspect(), 0, 0, width)),
            size)
        .expand(2, 2);
  }

  @Override
  public void paint(Graphics graphics) {
    double width = survey.dials().get(SurveyDials.WIDTH) * size;
    graphics.pushState();
    graphics.translate(
        Draw2dPainter.pixels(Bounds.around(List.of(survey.at())), size).getLocation());
    graphics.rotate((float) survey.dials().get(SurveyDials.ANGLE));
    graphics.setAlpha(ALPHA);
    graphics.drawImage(
        image(),
        new Rectangle(image().getBounds()),
        new Rectangle(0, 0, (int) Math.round(width), (int) Math.round(width * aspect())));
    graphics.popState();
  }

  private double aspect() {
    return (double) image().getBounds().height / image().getBounds().width;
  }

  private Image image() {
    return JFaceResources.getResources().get(new ArtDescriptor(survey.file(), MOST_PIXELS));
  }
}
