package dev.puttsmith.workbench.plan.board;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.Clearing;
import dev.puttsmith.game.pieces.Opening;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.workbench.drawing.Picture;
import dev.puttsmith.workbench.drawing.TilePictures;
import dev.puttsmith.workbench.plan.editing.Area;
import dev.puttsmith.workbench.plan.editing.Clearings;
import dev.puttsmith.workbench.plan.editing.Draft;
import dev.puttsmith.workbench.plan.marks.ClearingMark;
import dev.puttsmith.workbench.plan.marks.Grid;
import dev.puttsmith.workbench.plan.marks.NeighbourGhost;
import dev.puttsmith.workbench.plan.marks.OpeningMark;
import dev.puttsmith.workbench.session.Look;
import dev.puttsmith.workbench.session.Neighbours;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** What the plan adds to a piece: its clearings, its openings and the neighbours chosen for it. */
final class PieceMarks {
  private final Board board;
  private final Neighbours neighbours;
  private final Supplier<TilePictures> tiles;

  PieceMarks(Board board, Neighbours neighbours) {
    this.board = board;
    this.neighbours = neighbours;
    tiles = board::pictures;
  }

  /** The cells of the ghosted neighbours, which a fitted view shows too. */
  List<Area> surroundings() {
    return Stream.of(Direction.values())
        .flatMap(side -> neighbours.on(side).map(ghost -> areaOf(ghost, side)).stream())
        .toList();
  }

  /** They follow a gesture while it lasts, so that an opening is seen to move as one paints. */
  List<Picture> pictures() {
    Optional<Draft> draft = board.hand().draft().filter(shown -> shown.frame().isEmpty());
    return board
        .sheet()
        .piece()
        .map(piece -> picturesOf(draft.map(shown -> shown.of(piece)).orElse(piece)))
        .orElse(List.of());
  }

  private List<Picture> picturesOf(Piece piece) {
    Grid grid = board.lens().grid();
    TileMap map = piece.body().map();
    List<Picture> pictures = new ArrayList<>();
    for (Direction side : Direction.values()) {
      neighbours.on(side).ifPresent(ghost -> pictures.add(ghostOf(ghost, side, piece)));
    }
    for (Clearing clearing : piece.clear()) {
      pictures.add(new ClearingMark(grid.boundsOf(Clearings.areaOf(clearing))));
    }
    for (Opening opening : Opening.all(map)) {
      pictures.add(OpeningMark.of(opening, map, grid, board.look().colour(Look.Role.ACCENT)));
    }
    return pictures;
  }

  private Picture ghostOf(Placement ghost, Direction side, Piece piece) {
    boolean joins = Placement.of(piece).joins(side, ghost);
    return new NeighbourGhost(
        ghost.body(),
        board.lens().grid().boundsOf(areaOf(ghost, side)),
        (joins ? "" : "No fit: ") + ghost.body().title(),
        board.look().colour(joins ? Look.Role.INK : Look.Role.ERROR),
        tiles);
  }

  private Area areaOf(Placement ghost, Direction side) {
    return NeighbourGhost.areaOf(ghost.body().map(), side, board.sheet().map());
  }
}
