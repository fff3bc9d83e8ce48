package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.LastResultCache;
import dev.puttsmith.workbench.plan.editing.MapResizer;
import dev.puttsmith.workbench.plan.viewer.DraftEditPolicy;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.draw2d.geometry.Dimension;
import org.eclipse.gef.LayerConstants;
import org.eclipse.gef.Request;
import org.eclipse.gef.requests.ChangeBoundsRequest;

/** Keeps handles along the sides and at the corners of the map, and resizes it by whole cells. */
final class MapResizeEditPolicy extends DraftEditPolicy<EditDraft> {
  private record Push(Hole hole, Map<Direction, Integer> cells) {}

  private final PlanEditContext context;
  private final List<MapResizeHandle> handles = new ArrayList<>();
  private final LastResultCache<Push, EditDraft> drafts =
      new LastResultCache<>(push -> MapResizer.pushing(push.hole, push.cells));

  MapResizeEditPolicy(PlanEditContext context) {
    super(context);
    this.context = context;
  }

  @Override
  public void activate() {
    for (Direction side : Direction.values()) {
      Direction next = side.clockwise();
      handles.add(new MapResizeHandle(host(), side.dx(), side.dy()));
      handles.add(new MapResizeHandle(host(), side.dx() + next.dx(), side.dy() + next.dy()));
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

  @Override
  protected Optional<EditDraft> draftFor(Request request) {
    if (!(request instanceof ChangeBoundsRequest resize)) {
      return Optional.empty();
    }
    var moved = resize.getMoveDelta();
    Dimension grown = resize.getSizeDelta();
    Map<Direction, Integer> cells =
        Map.of(
            Direction.LEFT, cellsIn(-moved.x),
            Direction.UP, cellsIn(-moved.y),
            Direction.RIGHT, cellsIn(moved.x + grown.width),
            Direction.DOWN, cellsIn(moved.y + grown.height));
    return Optional.of(drafts.of(new Push(context.hole(), cells)));
  }

  private int cellsIn(int pixels) {
    return Math.round((float) pixels / host().getViewer().zoomController().grid().size());
  }

  private MapEditPart host() {
    return (MapEditPart) getHost();
  }
}
