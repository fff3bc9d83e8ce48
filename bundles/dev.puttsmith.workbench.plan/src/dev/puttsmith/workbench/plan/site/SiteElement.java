package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Point;
import java.util.Optional;

/** Something on the site that can be taken hold of. It holds all that its picture depends on. */
sealed interface SiteElement {
  SiteItem item();

  /** One of the site's own features. */
  record FeatureElement(SiteItem item, Feature feature, Theme theme, boolean breaches)
      implements SiteElement {}

  /**
   * A hole where it lies, or waits.
   *
   * @param number in the order of play, from 1
   * @param breach the gravest of the standards that it breaches
   */
  record HoleElement(
      SiteItem item,
      PlacedHole placed,
      Point middle,
      int number,
      MeasureSystem units,
      Optional<Severity> breach)
      implements SiteElement {}
}
