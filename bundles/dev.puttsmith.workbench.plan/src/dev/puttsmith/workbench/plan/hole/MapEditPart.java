package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.workbench.plan.viewer.ElementEditPart;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.EditPolicy;

/** The tiles and rails, which are painted on and resized. */
final class MapEditPart extends ElementEditPart<MapEditPart.MapElement> {
  /** The map, with what the tool in hand does to its edges and to the mouse cursor. */
  record MapElement(TileMap map, Theme theme, boolean resizable, boolean crosshairs) {}

  private MapResizeEditPolicy edges;

  @Override
  public HoleViewer getViewer() {
    return (HoleViewer) super.getViewer();
  }

  @Override
  protected IFigure createFigure() {
    return new MapFigure();
  }

  @Override
  protected void createEditPolicies() {
    edges = new MapResizeEditPolicy(getViewer().context());
    installEditPolicy(EditPolicy.PRIMARY_DRAG_ROLE, edges);
  }

  @Override
  protected void refreshVisuals() {
    ((MapFigure) getFigure()).show(element().map(), getViewer().tileImages());
    getFigure().setCursor(element().crosshairs() ? Cursors.CROSS : null);
    edges.refresh();
  }
}
