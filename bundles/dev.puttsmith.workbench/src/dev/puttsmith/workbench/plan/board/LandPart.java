package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Ribbon;
import dev.puttsmith.game.lanes.Station;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Region;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.drawing.Artwork;
import dev.puttsmith.workbench.drawing.FeatureArt;
import dev.puttsmith.workbench.plan.editing.Landscaping;
import dev.puttsmith.workbench.plan.editing.Slopes;
import dev.puttsmith.workbench.plan.view.GripPolicy;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.Stud;
import dev.puttsmith.workbench.session.Landmark;
import dev.puttsmith.workbench.session.Look;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;

/** A lane's start, a section, a slope or a feature. The hole's edit part draws it; this one lets it be selected and dragged. */
final class LandPart extends AbstractGraphicalEditPart {
  /** How near to the line across a lane's start a press takes the whole lane, in pixels. */
  private static final double START_GRASP = 6;

  private final Board board;
  private final Landmark landmark;
  private final GripPolicy handles;

  /** As of the last refresh: figures can be asked when the hole has already lost it. */
  private Hole hole;

  private List<List<Point>> outlines = List.of();

  LandPart(Board board, Landmark landmark) {
    this.board = board;
    this.landmark = landmark;
    handles = new GripPolicy(this::studs, board.lens());
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new GestureTracker(
        board, press -> Optional.of(new Landscaping(board.hole()).taking(landmark, press)));
  }

  @Override
  protected IFigure createFigure() {
    return new PictureFigure() {
      @Override
      public boolean containsPoint(int x, int y) {
        return board.sheet().editable().isPresent()
            && board.sheet().kit().holds(landmark)
            && covers(board.lens().grid().placeAt(x, y));
      }
    };
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, handles);
  }

  @Override
  protected void refreshVisuals() {
    HolePart parent = (HolePart) getParent();
    hole = parent.hole();
    outlines = outlinesOn(parent.fairway());
    boolean chosen = parent.choice().landmark().filter(landmark::equals).isPresent();
    if (chosen || getFigure().getBounds().width > 0) {
      Artwork frame =
          Artwork.outlines(chosen ? outlines : List.of(), board.look().colour(Look.Role.ACCENT), 2);
      ((PictureFigure) getFigure()).show(frame.at(board.lens().grid().size()));
    }
    handles.refresh();
  }

  private List<List<Point>> outlinesOn(Fairway fairway) {
    return switch (landmark.kind()) {
      case FEATURE -> List.of();
      case SLOPE -> List.of(Slopes.areaOf(hole.land().slopes().get(landmark.index())).outline());
      case SECTION ->
          outlinesOf(
              Stream.of(fairway.lanes().get(landmark.index()).sections().get(landmark.section())));
      case LANE -> outlinesOf(fairway.lanes().get(landmark.index()).sections().stream());
    };
  }

  private static List<List<Point>> outlinesOf(Stream<LaidSection> sections) {
    return sections.flatMap(section -> section.ribbons().stream()).map(Ribbon::outline).toList();
  }

  private boolean covers(Point place) {
    double grasp = START_GRASP / board.lens().grid().size();
    return switch (landmark.kind()) {
      case FEATURE -> {
        PlacedHole alone = PlacedHole.alone(hole);
        yield hole.map().tileAt(Cell.at(place.x(), place.y())) == Tile.VOID
            && FeatureArt.covers(alone.features().get(landmark.index()), alone.toSite(place));
      }
      case LANE -> start(landmark.index()).distanceTo(place) <= grasp;
      case SLOPE -> isWithin(place);
      case SECTION -> isWithin(place) && start(landmark.index()).distanceTo(place) > grasp;
    };
  }

  private boolean isWithin(Point place) {
    return outlines.stream()
        .anyMatch(outline -> new Region(outline, true, 0).distanceTo(place) <= 0);
  }

  private Footprint start(int lane) {
    Station start = hole.land().lanes().get(lane).start();
    return Footprint.line(start.left(), start.right(), 0);
  }

  private List<Stud> studs() {
    Landscaping landscaping = new Landscaping(hole);
    return landscaping.pegs(landmark).stream()
        .map(
            peg ->
                new Stud(
                    peg.kind(),
                    peg.at(),
                    () ->
                        new GestureTracker(
                            board,
                            press -> Optional.of(landscaping.pulling(landmark, peg, press)))))
        .toList();
  }
}
