package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.drawing.FeatureShapes;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.view.GripEditPolicy;
import dev.puttsmith.workbench.plan.view.GripSpec;
import dev.puttsmith.workbench.plan.view.LastResultCache;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.ZoomController;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.draw2d.Cursors;
import org.eclipse.draw2d.IFigure;
import org.eclipse.gef.DragTracker;
import org.eclipse.gef.EditPolicy;
import org.eclipse.gef.Request;
import org.eclipse.gef.editparts.AbstractGraphicalEditPart;
import org.eclipse.swt.graphics.Color;

/** A hole or a feature on the site. */
final class SiteItemEditPart extends AbstractGraphicalEditPart {
  private static final Color CARD = TileColours.colour(0x26302c);
  private static final int HALO = 14;

  /** A hole in its own terms, which a drag does not change. */
  private record Drawn(
      Hole hole, Fairway fairway, LandArtwork artwork, List<List<Point>> outlines) {
    static Drawn of(Hole hole) {
      Fairway fairway = hole.fairway();
      Stream<List<Point>> lanes =
          fairway.outlines().stream()
              .map(edges -> edges.stream().map(LaneEdge::face).map(Segment::from).toList());
      Stream<List<Point>> map =
          Stream.of(CellArea.of(hole.map())).filter(area -> area.size() > 0).map(CellArea::outline);
      return new Drawn(
          hole,
          fairway,
          LandArtwork.inPlainColours(hole, fairway),
          Stream.concat(lanes, map).toList());
    }

    boolean covers(Point place) {
      return hole.map().tileAt(Cell.at(place.x(), place.y())) != Tile.VOID
          || fairway.slabAt(place).isPresent();
    }
  }

  /** All that a hole's picture depends on. */
  private record Appearance(
      PlacedHole placed, Optional<Color> halo, String label, Color card, Point middle) {}

  private record ThemedFeature(Feature feature, Theme theme) {}

  private final SiteEditContext editContext;
  private final ZoomController zoomController;
  private final UiTheme look;
  private final SiteItem item;
  private final GripEditPolicy handles;
  private final LastResultCache<Hole, Drawn> drawings = new LastResultCache<>(Drawn::of);
  private final LastResultCache<Appearance, LandArtwork> holes =
      new LastResultCache<>(this::artworkOf);
  private final LastResultCache<ThemedFeature, LandArtwork> features =
      new LastResultCache<>(themed -> LandArtwork.of(themed.feature, themed.theme));

  /** As of the last refresh: figures can be asked when the course has already lost the plot. */
  private SiteArrangement arrangement;

  SiteItemEditPart(
      SiteEditContext editContext, ZoomController zoomController, UiTheme look, SiteItem item) {
    this.editContext = editContext;
    this.zoomController = zoomController;
    this.look = look;
    this.item = item;
    handles = new GripEditPolicy(this::gripSpecs, zoomController);
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new SiteDragTracker(
        editContext,
        zoomController,
        Optional.of(item),
        press -> Optional.of(arrangement.bodyGrip(item, press)));
  }

  @Override
  protected IFigure createFigure() {
    PictureFigure figure =
        new PictureFigure() {
          @Override
          public boolean containsPoint(int x, int y) {
            return getBounds().contains(x, y) && covers(zoomController.grid().placeAt(x, y));
          }
        };
    figure.setCursor(Cursors.SIZEALL);
    return figure;
  }

  @Override
  protected void createEditPolicies() {
    installEditPolicy(EditPolicy.SELECTION_FEEDBACK_ROLE, handles);
  }

  @Override
  protected void refreshVisuals() {
    arrangement = editContext.shown().orElseThrow();
    LandArtwork artwork =
        item.hole()
            ? holes.of(face())
            : features.of(
                new ThemedFeature(
                    arrangement.site().features().get(item.index()),
                    Game.of(arrangement.course()).theme()));
    ((PictureFigure) getFigure()).show(artwork.pictureAt(zoomController.grid().size()));
    handles.refresh();
  }

  /** A breach shows in the label's mark too, and so is not told by colour alone. */
  private Appearance face() {
    PlacedHole placed = arrangement.holes().get(item.index());
    Optional<Color> breach =
        editContext.breachesOf(placed.hole()).stream()
            .map(each -> each.kind().severity())
            .min(Comparator.naturalOrder())
            .map(
                gravest ->
                    look.colour(
                        gravest == Severity.ERROR ? UiTheme.Role.ERROR : UiTheme.Role.WARNING));
    Optional<Color> halo =
        editContext
            .selected()
            .filter(item::equals)
            .map(any -> look.colour(UiTheme.Role.ACCENT))
            .or(() -> breach);
    String label =
        (arrangement.course().holes().indexOf(placed.hole()) + 1)
            + (breach.isPresent() ? " !" : "");
    return new Appearance(
        placed, halo, label, breach.orElse(CARD), arrangement.middleOf(item.index()));
  }

  private LandArtwork artworkOf(Appearance face) {
    Drawn drawn = drawings.of(face.placed.hole());
    Point labelled =
        drawn.fairway.lanes().stream()
            .findFirst()
            .map(lane -> face.placed.toSite(lane.lane().at()))
            .orElse(face.middle);
    return LandArtwork.outlines(
            face.halo.isPresent() ? drawn.outlines : List.of(), face.halo.orElse(CARD), HALO)
        .withOnTop(drawn.artwork)
        .onSite(face.placed)
        .withOnTop(LandArtwork.caption(labelled, face.label, face.card));
  }

  private boolean covers(Point place) {
    if (!item.hole()) {
      return FeatureShapes.covers(arrangement.site().features().get(item.index()), place);
    }
    PlacedHole placed = arrangement.holes().get(item.index());
    return drawings.of(placed.hole()).covers(placed.toHole(place));
  }

  private List<GripSpec> gripSpecs() {
    return arrangement.grips(item).stream()
        .map(
            grip ->
                new GripSpec(
                    grip.kind(),
                    grip.at(),
                    () ->
                        new SiteDragTracker(
                            editContext,
                            zoomController,
                            Optional.of(item),
                            press -> Optional.of(grip))))
        .toList();
  }
}
