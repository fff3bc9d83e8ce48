package dev.puttsmith.workbench.site;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Edge;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.workbench.drawing.Artwork;
import dev.puttsmith.workbench.drawing.FeatureArt;
import dev.puttsmith.workbench.drawing.TileColours;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.view.GripPolicy;
import dev.puttsmith.workbench.plan.view.Lens;
import dev.puttsmith.workbench.plan.view.Memo;
import dev.puttsmith.workbench.plan.view.PictureFigure;
import dev.puttsmith.workbench.plan.view.Stud;
import dev.puttsmith.workbench.session.Look;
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
final class PlotPart extends AbstractGraphicalEditPart {
  private static final Color CARD = TileColours.colour(0x26302c);
  private static final int HALO = 14;

  /** A hole in its own terms, which a drag does not change. */
  private record Drawn(Hole hole, Fairway fairway, Artwork artwork, List<List<Point>> outlines) {
    static Drawn of(Hole hole) {
      Fairway fairway = hole.fairway();
      Stream<List<Point>> lanes =
          fairway.outlines().stream()
              .map(edges -> edges.stream().map(Edge::face).map(Segment::from).toList());
      Stream<List<Point>> map =
          Stream.of(Area.of(hole.map())).filter(area -> area.size() > 0).map(Area::outline);
      return new Drawn(
          hole, fairway, Artwork.plainly(hole, fairway), Stream.concat(lanes, map).toList());
    }

    boolean covers(Point place) {
      return hole.map().tileAt(Cell.at(place.x(), place.y())) != Tile.VOID
          || fairway.slabAt(place).isPresent();
    }
  }

  /** All that a hole's picture depends on. */
  private record Face(
      PlacedHole placed, Optional<Color> halo, String label, Color card, Point middle) {}

  private final Survey survey;
  private final Lens lens;
  private final Look look;
  private final Plot plot;
  private final GripPolicy handles;
  private final Memo<Hole, Drawn> drawings = new Memo<>(Drawn::of);
  private final Memo<Face, Artwork> holes = new Memo<>(this::artworkOf);
  private final Memo<Feature, Artwork> features = new Memo<>(Artwork::of);

  /** As of the last refresh: figures can be asked when the course has already lost the plot. */
  private Grounds grounds;

  PlotPart(Survey survey, Lens lens, Look look, Plot plot) {
    this.survey = survey;
    this.lens = lens;
    this.look = look;
    this.plot = plot;
    handles = new GripPolicy(this::studs, lens);
  }

  @Override
  public DragTracker getDragTracker(Request request) {
    return new PlotTracker(
        survey, lens, Optional.of(plot), press -> Optional.of(grounds.body(plot, press)));
  }

  @Override
  protected IFigure createFigure() {
    PictureFigure figure =
        new PictureFigure() {
          @Override
          public boolean containsPoint(int x, int y) {
            return getBounds().contains(x, y) && covers(lens.grid().placeAt(x, y));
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
    grounds = survey.shown().orElseThrow();
    Artwork artwork =
        plot.hole() ? holes.of(face()) : features.of(grounds.site().features().get(plot.index()));
    ((PictureFigure) getFigure()).show(artwork.at(lens.grid().size()));
    handles.refresh();
  }

  /** A breach shows in the label's mark too, and so is not told by colour alone. */
  private Face face() {
    PlacedHole placed = grounds.holes().get(plot.index());
    Optional<Color> breach =
        survey.breachesOf(placed.hole()).stream()
            .map(each -> each.kind().severity())
            .min(Comparator.naturalOrder())
            .map(
                gravest ->
                    look.colour(gravest == Severity.ERROR ? Look.Role.ERROR : Look.Role.WARNING));
    Optional<Color> halo =
        survey
            .chosen()
            .filter(plot::equals)
            .map(any -> look.colour(Look.Role.ACCENT))
            .or(() -> breach);
    String label =
        (grounds.course().holes().indexOf(placed.hole()) + 1) + (breach.isPresent() ? " !" : "");
    return new Face(placed, halo, label, breach.orElse(CARD), grounds.middleOf(plot.index()));
  }

  private Artwork artworkOf(Face face) {
    Drawn drawn = drawings.of(face.placed.hole());
    Point labelled =
        drawn.fairway.lanes().stream()
            .findFirst()
            .map(lane -> face.placed.toSite(lane.lane().at()))
            .orElse(face.middle);
    return Artwork.outlines(
            face.halo.isPresent() ? drawn.outlines : List.of(), face.halo.orElse(CARD), HALO)
        .and(drawn.artwork)
        .onSite(face.placed)
        .and(Artwork.caption(labelled, face.label, face.card));
  }

  private boolean covers(Point place) {
    if (!plot.hole()) {
      return FeatureArt.covers(grounds.site().features().get(plot.index()), place);
    }
    PlacedHole placed = grounds.holes().get(plot.index());
    return drawings.of(placed.hole()).covers(placed.toHole(place));
  }

  private List<Stud> studs() {
    return grounds.pegs(plot).stream()
        .map(
            peg ->
                new Stud(
                    peg.kind(),
                    peg.at(),
                    () ->
                        new PlotTracker(
                            survey, lens, Optional.of(plot), press -> Optional.of(peg))))
        .toList();
  }
}
