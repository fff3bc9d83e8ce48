package dev.puttsmith.game.sites;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SurveyDials;
import dev.puttsmith.physics.Point;

/**
 * A picture of the plot, to be traced.
 *
 * @param at where its top left corner lies on the site
 * @param dials of {@link SurveyDials#DIALS}
 */
public record Survey(String file, Point at, Dials dials) {
  /** Scaled about one place of it, so that another lies so far from that. */
  public Survey scaled(Point fixed, Point other, double distance) {
    double factor = distance / fixed.distanceTo(other);
    return new Survey(
        file,
        FeatureRegion.between(fixed, at, factor),
        dials.with(SurveyDials.WIDTH, factor * dials.get(SurveyDials.WIDTH)));
  }
}
