package dev.puttsmith.workbench.plan.site;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.lanes.Fairway;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.LastResultCache;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.LandArtwork;
import dev.puttsmith.workbench.widgets.drawing.TileColours;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.swt.graphics.Color;

/** A hole on the site, numbered at its tee. */
final class SiteHoleEditPart extends SiteItemEditPart<SiteElement.HoleElement> {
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

  private final LastResultCache<Hole, Drawn> drawings = new LastResultCache<>(Drawn::of);

  /** A breach shows in the label's mark too, and so is not told by colour alone. */
  @Override
  protected void refreshVisuals() {
    UiTheme look = getViewer().look();
    PlacedHole placed = element().placed();
    Drawn drawn = drawings.of(placed.hole());
    Optional<Color> breach =
        element()
            .breach()
            .map(gravest -> gravest == Severity.ERROR ? UiTheme.Role.ERROR : UiTheme.Role.WARNING)
            .map(look::colour);
    Optional<Color> halo =
        getSelected() == SELECTED_NONE ? breach : Optional.of(look.colour(UiTheme.Role.ACCENT));
    Point labelled =
        drawn.fairway.lanes().stream()
            .findFirst()
            .map(lane -> placed.toSite(lane.lane().at()))
            .orElse(element().middle());
    String label =
        element().number()
            + (placed.level() == 0 || grid().size() < SiteViewer.LEAST_WITH_LEVELS
                ? ""
                : " · " + element().units().text(placed.level()))
            + (breach.isPresent() ? " !" : "");
    LandArtwork artwork =
        LandArtwork.outlines(halo.isPresent() ? drawn.outlines : List.of(), halo.orElse(CARD), HALO)
            .withOnTop(drawn.artwork)
            .onSite(placed)
            .withOnTop(LandArtwork.caption(labelled, label, breach.orElse(CARD)));
    getFigure().show(artwork.pictureAt(grid().size()));
  }

  @Override
  protected boolean isHeldAt(Point place) {
    PlacedHole placed = element().placed();
    return drawings.of(placed.hole()).covers(placed.toHole(place));
  }
}
