package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;

/** A feature of the site's own. */
final class SiteFeatureEditPart extends SiteItemEditPart<SiteElement.FeatureElement> {

  @Override
  protected void refreshVisuals() {
    Feature feature = element().feature();
    LandArtwork artwork = LandArtwork.of(feature, element().theme());

    if (element().breaches()) {
      artwork =
          artwork.withOnTop(
              LandArtwork.caption(
                  feature.points().get(0), "!", getViewer().look().colour(UiTheme.Role.ERROR)));
    }
    getFigure().show(artwork.pictureAt(grid().size()));
  }

  @Override
  protected boolean isHeldAt(Point place) {
    return FeatureShapes.covers(element().feature(), place);
  }
}
