package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Pieces, and which of them fit together. */
public final class PieceLibrary {
  private final List<Piece> pieces;
  private final List<OrientedPiece> placements = new ArrayList<>();

  public PieceLibrary(List<Piece> pieces) {
    this.pieces = List.copyOf(pieces);
    for (Piece piece : pieces) {
      placements.addAll(OrientedPiece.all(piece));
    }
  }

  public List<Piece> pieces() {
    return pieces;
  }

  /** Every piece, in every way that it may lie. */
  public List<OrientedPiece> placements() {
    return Collections.unmodifiableList(placements);
  }

  /** What may lie on one side of a piece and join it. */
  public List<OrientedPiece> fitting(OrientedPiece oriented, Direction side) {
    List<OrientedPiece> fitting = new ArrayList<>();
    for (OrientedPiece other : placements) {
      if (fits(oriented, side, other)) {
        fitting.add(other);
      }
    }
    return fitting;
  }

  /** The open sides of a piece that nothing here fits, however the piece may be turned. */
  public List<PieceFault> unmatched(Piece piece) {
    List<PieceFault> faults = new ArrayList<>();
    TileMap map = piece.body().map();
    for (Direction side : Direction.values()) {
      List<PieceOpening> openings = PieceOpening.along(map, side);
      if (!openings.isEmpty() && !hasPartner(piece, side)) {
        List<Cell> cells = new ArrayList<>();
        openings.forEach(opening -> cells.addAll(opening.cellsIn(map)));
        faults.add(
            new PieceFault(
                PieceFault.Kind.UNMATCHED_OPENING,
                "No piece fits the "
                    + PieceOpening.nameOf(side)
                    + " side of "
                    + piece.name()
                    + ", which is open at "
                    + PieceOpening.spansOf(openings)
                    + "; add a piece that is open there, or close the side",
                cells));
      }
    }
    return faults;
  }

  /** Among others, a piece that fits only itself is of no use: it can be in no hole. */
  private boolean hasPartner(Piece piece, Direction side) {
    for (Orientation orientation : piece.orientations()) {
      OrientedPiece oriented = new OrientedPiece(piece, orientation);
      for (OrientedPiece other : placements) {
        if (fits(oriented, orientation.of(side), other)
            && (pieces.size() == 1 || !other.piece().name().equals(piece.name()))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fits(OrientedPiece oriented, Direction side, OrientedPiece other) {
    return mayMeet(oriented.piece().role(), side, other.piece().role())
        && oriented.joins(side, other);
  }

  /** A hole has one start, at the bottom, and one finish, at the top. */
  private static boolean mayMeet(PieceRole role, Direction side, PieceRole neighbour) {
    return (role == PieceRole.GREEN || role != neighbour)
        && role.hasNeighbour(side)
        && neighbour.hasNeighbour(side.opposite());
  }
}
