package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.ClearArea;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceOpening;
import dev.puttsmith.workbench.core.NeighbourPieces;
import dev.puttsmith.workbench.plan.editing.CellArea;
import dev.puttsmith.workbench.plan.editing.ClearingOperations;
import dev.puttsmith.workbench.plan.editing.EditDraft;
import dev.puttsmith.workbench.plan.marks.ClearingPicture;
import dev.puttsmith.workbench.plan.marks.NeighbourGhostPicture;
import dev.puttsmith.workbench.plan.marks.OpeningPicture;
import dev.puttsmith.workbench.plan.marks.PixelGrid;
import dev.puttsmith.workbench.widgets.UiTheme;
import dev.puttsmith.workbench.widgets.drawing.MapPicture;
import dev.puttsmith.workbench.widgets.drawing.TileImageCache;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the plan adds to a piece: its clearings, its openings and the neighbours chosen for it. */
final class PieceOverlay {
  private final PlanController controller;
  private final NeighbourPieces neighbours;
  private final Supplier<TileImageCache> tiles;

  PieceOverlay(PlanController controller, NeighbourPieces neighbours) {
    this.controller = controller;
    this.neighbours = neighbours;
    tiles = controller::pictures;
  }

  /** The cells of the ghosted neighbours, which a fitted view shows too. */
  List<CellArea> surroundings() {
    return Stream.of(Direction.values())
        .flatMap(side -> neighbours.on(side).map(ghost -> areaOf(ghost, side)).stream())
        .toList();
  }

  /** They follow a gesture while it lasts, so that an opening is seen to move as one paints. */
  List<MapPicture> pictures() {
    Optional<EditDraft> draft =
        controller.gestures().draft().filter(shown -> shown.frame().isEmpty());
    return controller
        .editContext()
        .piece()
        .map(piece -> picturesOf(draft.map(shown -> shown.of(piece)).orElse(piece)))
        .orElse(List.of());
  }

  private List<MapPicture> picturesOf(Piece piece) {
    PixelGrid grid = controller.zoomController().grid();
    TileMap map = piece.body().map();
    List<MapPicture> pictures = new ArrayList<>();
    for (Direction side : Direction.values()) {
      neighbours.on(side).ifPresent(ghost -> pictures.add(ghostOf(ghost, side, piece)));
    }
    for (ClearArea clearArea : piece.clear()) {
      pictures.add(new ClearingPicture(grid.boundsOf(ClearingOperations.areaOf(clearArea))));
    }
    for (PieceOpening opening : PieceOpening.all(map)) {
      pictures.add(
          OpeningPicture.of(opening, map, grid, controller.look().colour(UiTheme.Role.ACCENT)));
    }
    return pictures;
  }

  private MapPicture ghostOf(OrientedPiece ghost, Direction side, Piece piece) {
    boolean joins = OrientedPiece.of(piece).joins(side, ghost);
    return new NeighbourGhostPicture(
        ghost.body(),
        controller.zoomController().grid().boundsOf(areaOf(ghost, side)),
        (joins ? "" : "No fit: ") + ghost.body().title(),
        controller.look().colour(joins ? UiTheme.Role.INK : UiTheme.Role.ERROR),
        tiles);
  }

  private CellArea areaOf(OrientedPiece ghost, Direction side) {
    return NeighbourGhostPicture.areaOf(ghost.body().map(), side, controller.editContext().map());
  }
}
