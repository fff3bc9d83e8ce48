package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Direction;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.editpolicies.GraphicalEditPolicy;

/** Keeps handles along the sides and at the corners of the map, by which it is resized. */
final class MapResizeEditPolicy extends GraphicalEditPolicy {
  private final List<MapResizeHandle> handles = new ArrayList<>();

  @Override
  public void activate() {
    HoleEditPart part = (HoleEditPart) getHost();
    for (Direction side : Direction.values()) {
      handles.add(new MapResizeHandle(part, List.of(side)));
      handles.add(new MapResizeHandle(part, List.of(side, side.clockwise())));
    }
    handles.forEach(getLayer(LayerConstants.HANDLE_LAYER)::add);
    refresh();
  }

  @Override
  public void deactivate() {
    handles.forEach(getLayer(LayerConstants.HANDLE_LAYER)::remove);
    handles.clear();
  }

  void refresh() {
    handles.forEach(MapResizeHandle::refresh);
  }
}
