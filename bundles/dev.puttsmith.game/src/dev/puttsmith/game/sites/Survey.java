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
  /** Where it lies in the terms of a hole on its site. */
  public Survey seenFrom(PlacedHole hole) {
    return new Survey(
        file,
        hole.toHole(at),
        dials
            .with(SurveyDials.WIDTH, dials.get(SurveyDials.WIDTH) / hole.metres(1))
            .with(SurveyDials.ANGLE, dials.get(SurveyDials.ANGLE) - hole.heading()));
  }

  /** Scaled about one place of it, so that another lies so far from that. */
  public Survey scaled(Point fixed, Point other, double distance) {
    double factor = distance / fixed.distanceTo(other);
    return new Survey(
        file,
        FeatureRegion.between(fixed, at, factor),
        dials.with(SurveyDials.WIDTH, factor * dials.get(SurveyDials.WIDTH)));
  }
}
