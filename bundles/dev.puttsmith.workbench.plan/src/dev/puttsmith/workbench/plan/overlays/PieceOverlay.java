package dev.puttsmith.workbench.plan.overlays;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.hole.HoleViewer;
import dev.puttsmith.workbench.plan.viewer.PixelGrid;
import dev.puttsmith.workbench.widgets.UiBinding;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.gef.LayerConstants;

/** What the plan adds to a piece: its openings, and the neighbours chosen for it. */
public final class PieceOverlay {
  private final HoleViewer viewer;
  private final NeighbourPieces neighbours;
  private final Supplier<TileImageCache> tiles;

  private PieceOverlay(HoleViewer viewer, NeighbourPieces neighbours) {
    this.viewer = viewer;
    this.neighbours = neighbours;
    tiles = viewer::tileImages;
  }

  public static void install(HoleViewer viewer, NeighbourPieces neighbours) {
    PieceOverlay overlay = new PieceOverlay(viewer, neighbours);
    viewer.overlay(LayerConstants.CONNECTION_LAYER, overlay::pictures);
    UiBinding.bind(
        viewer.canvas(), overlay::surroundings, viewer.zoomController()::setSurroundings);
  }

  /** The cells of the ghosted neighbours, which a fitted view shows too. */
  private List<CellArea> surroundings() {
    return Stream.of(Direction.values())
        .flatMap(side -> neighbours.on(side).map(ghost -> areaOf(ghost, side)).stream())
        .toList();
  }

  /** They follow a gesture while it lasts, so that an opening is seen to move as one paints. */
  private List<MapPicture> pictures() {
    return viewer.context().displayedPiece().map(this::picturesOf).orElse(List.of());
  }

  private List<MapPicture> picturesOf(Piece piece) {
    PixelGrid grid = viewer.zoomController().grid();
    TileMap map = piece.body().map();
    List<MapPicture> pictures = new ArrayList<>();
    for (Direction side : Direction.values()) {
      neighbours.on(side).ifPresent(ghost -> pictures.add(ghostOf(ghost, side, piece)));
    }

    for (PieceOpening opening : PieceOpening.all(map)) {
      pictures.add(
          OpeningPicture.of(opening, map, grid, viewer.look().colour(UiTheme.Role.ACCENT)));
    }
    return pictures;
  }

  private MapPicture ghostOf(OrientedPiece ghost, Direction side, Piece piece) {
    boolean joins = OrientedPiece.of(piece).joins(side, ghost);
    return new NeighbourGhostPicture(
        ghost.body(),
        viewer.zoomController().grid().boundsOf(areaOf(ghost, side)),
        (joins ? "" : "No fit: ") + ghost.body().title(),
        viewer.look().colour(joins ? UiTheme.Role.INK : UiTheme.Role.ERROR),
        tiles);
  }

  private CellArea areaOf(OrientedPiece ghost, Direction side) {
    return NeighbourGhostPicture.areaOf(ghost.body().map(), side, viewer.context().map());
  }
}
