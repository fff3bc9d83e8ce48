package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;

/** A feature of the site's own. */
final class SiteFeatureEditPart extends SiteItemEditPart<SiteElement.FeatureElement> {
  @Override
  protected void refreshVisuals() {
    getFigure()
        .show(LandArtwork.of(element().feature(), element().theme()).pictureAt(grid().size()));
  }

  @Override
  protected boolean isHeldAt(Point place) {
    return FeatureShapes.covers(element().feature(), place);
  }
}
