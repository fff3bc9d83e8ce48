package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.LaneRibbon;
import dev.puttsmith.game.lanes.LaneStation;
import dev.puttsmith.game.sites.FeatureRegion;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.LandElement;
import dev.puttsmith.workbench.plan.editing.LandOperations;
import dev.puttsmith.workbench.plan.editing.SlopeOperations;
import dev.puttsmith.workbench.plan.view.GripEditPolicy;
import dev.puttsmith.workbench.plan.view.GripSpec;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/**
 * A lane's start, a section, a slope or a feature. The hole's edit part draws it; this one lets it
 * be selected and dragged.
 */
final class LandmarkEditPart extends AbstractGraphicalEditPart {
  /** How near to the line across a lane's start a press takes the whole lane, in pixels. */
  private static final double START_GRASP = 6;

  private final PlanController controller;
  private final LandElement landmark;
  private final GripEditPolicy handles;

  /** As of the last refresh: figures can be asked when the hole has already lost it. */
  private Hole hole;

  private List<List<Point>> outlines = List.of();

  LandmarkEditPart(PlanController controller, LandElement landmark) {
    this.controller = controller;
    this.landmark = landmark;
    handles = new GripEditPolicy(this::gripSpecs, controller.zoomController());
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new GestureTracker(
        controller,
        press -> Optional.of(new LandOperations(controller.hole()).grabGesture(landmark, press)));
  }

  @Override
  protected IFigure createFigure() {
    return new PictureFigure() {
      @Override
      public boolean containsPoint(int x, int y) {
        return controller.editContext().editable().isPresent()
            && controller.editContext().palette().grabs(landmark)
            && covers(controller.zoomController().grid().placeAt(x, y));
      }
    };
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, handles);
  }

  @Override
  protected void refreshVisuals() {
    HoleEditPart parent = (HoleEditPart) getParent();
    hole = parent.hole();
    outlines = outlinesOn(parent.fairway());
    boolean chosen = parent.selection().landmark().filter(landmark::equals).isPresent();
    if (chosen || getFigure().getBounds().width > 0) {
      LandArtwork frame =
          LandArtwork.outlines(
              chosen ? outlines : List.of(), controller.look().colour(UiTheme.Role.ACCENT), 2);
      ((PictureFigure) getFigure())
          .show(frame.pictureAt(controller.zoomController().grid().size()));
    }
    handles.refresh();
  }

  private List<List<Point>> outlinesOn(Fairway fairway) {
    return switch (landmark.kind()) {
      case FEATURE -> List.of();
      case SLOPE ->
          List.of(SlopeOperations.areaOf(hole.land().slopes().get(landmark.index())).outline());
      case SECTION ->
          outlinesOf(
              Stream.of(fairway.lanes().get(landmark.index()).sections().get(landmark.section())));
      case LANE -> outlinesOf(fairway.lanes().get(landmark.index()).sections().stream());
    };
  }

  private static List<List<Point>> outlinesOf(Stream<LaidSection> sections) {
    return sections
        .flatMap(section -> section.ribbons().stream())
        .map(LaneRibbon::outline)
        .toList();
  }

  private boolean covers(Point place) {
    double grasp = START_GRASP / controller.zoomController().grid().size();
    return switch (landmark.kind()) {
      case FEATURE -> {
        PlacedHole alone = PlacedHole.alone(hole);
        yield hole.map().tileAt(Cell.at(place.x(), place.y())) == Tile.VOID
            && FeatureShapes.covers(alone.features().get(landmark.index()), alone.toSite(place));
      }
      case LANE -> start(landmark.index()).distanceTo(place) <= grasp;
      case SLOPE -> isWithin(place);
      case SECTION -> isWithin(place) && start(landmark.index()).distanceTo(place) > grasp;
    };
  }

  private boolean isWithin(Point place) {
    return outlines.stream()
        .anyMatch(outline -> new FeatureRegion(outline, true, 0).distanceTo(place) <= 0);
  }

  private Footprint start(int lane) {
    LaneStation start = hole.land().lanes().get(lane).start();
    return Footprint.line(start.left(), start.right(), 0);
  }

  private List<GripSpec> gripSpecs() {
    LandOperations operations = new LandOperations(hole);
    return operations.grips(landmark).stream()
        .map(
            grip ->
                new GripSpec(
                    grip.kind(),
                    grip.at(),
                    () ->
                        new GestureTracker(
                            controller,
                            press -> Optional.of(operations.gripGesture(landmark, grip, press)))))
        .toList();
  }
}
