package dev.puttsmith.workbench.plan.hole;

import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HoleLayer;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.editing.ToolKind;
import dev.puttsmith.workbench.plan.grips.Grip;
import dev.puttsmith.workbench.plan.grips.LandGrips;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import java.util.List;
import java.util.Optional;
import org.eclipse.swt.graphics.Color;

/**
 * A lane's start, a section, a slope or a feature. The ground is drawn as a whole, since lanes
 * join; this part lets a piece of it be selected and dragged.
 */
final class LandmarkEditPart extends PlanElementEditPart<PlanElement.LandmarkElement> {
  /** How near to the line across a lane's start a press takes the whole lane, in pixels. */
  private static final double START_GRASP = 6;

  @Override
  protected void refreshVisuals() {
    List<List<Point>> frame = getSelected() == SELECTED_NONE ? List.of() : element().outlines();
    Color accent = getViewer().look().colour(UiTheme.Role.ACCENT);
    getFigure().show(LandArtwork.outlines(frame, accent, 2).pictureAt(grid().size()));
  }

  @Override
  protected boolean isHeldAt(Point place) {
    LandElement landmark = element().landmark();
    return isToolInHand(palette -> palette.grabs(landmark))
        && !context().layers().protects(HoleLayer.GROUND)
        && switch (landmark.kind()) {
          case FEATURE -> {
            PlacedHole alone = PlacedHole.alone(hole());
            yield hole().map().tileAt(Cell.at(place.x(), place.y())) == Tile.VOID
                && FeatureShapes.covers(
                    alone.features().get(landmark.index()), alone.toSite(place));
          }
          case LANE -> isAtStart(place);
          case SLOPE -> isWithin(place);
          case SECTION -> isWithin(place) && !isAtStart(place);
        };
  }

  @Override
  protected Optional<Grip<EditDraft>> bodyGrip(Point press) {
    return LandGrips.bodyGrip(element().landmark(), hole(), press).map(this::drafting);
  }

  @Override
  protected List<Grip<EditDraft>> grips() {
    LandElement landmark = element().landmark();
    return isToolInHand(palette -> palette.grabs(landmark) || palette.tool() == ToolKind.SELECT)
        ? LandGrips.of(landmark, hole()).stream().map(this::drafting).toList()
        : List.of();
  }

  private Grip<EditDraft> drafting(Grip<Hole> grip) {
    return grip.mapped(hole -> EditDraft.of(grip.label(), hole));
  }

  private boolean isWithin(Point place) {
    return element().outlines().stream()
        .anyMatch(outline -> new FeatureRegion(outline, true, 0).distanceTo(place) <= 0);
  }

  private boolean isAtStart(Point place) {
    LaneStation start = hole().land().lanes().get(element().landmark().index()).start();
    return Footprint.line(start.left(), start.right(), 0).distanceTo(place)
        <= START_GRASP / grid().size();
  }
}
