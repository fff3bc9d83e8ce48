package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.TileMap;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Pieces, and which of them fit together. */
public final class Library {
  private final List<Piece> pieces;
  private final List<Placement> placements = new ArrayList<>();

  public Library(List<Piece> pieces) {
    this.pieces = List.copyOf(pieces);
    for (Piece piece : pieces) {
      placements.addAll(Placement.all(piece));
    }
  }

  public List<Piece> pieces() {
    return pieces;
  }

  /** Every piece, in every way that it may lie. */
  public List<Placement> placements() {
    return Collections.unmodifiableList(placements);
  }

  /** What may lie on one side of a piece and join it. */
  public List<Placement> fitting(Placement placement, Direction side) {
    List<Placement> fitting = new ArrayList<>();
    for (Placement other : placements) {
      if (fits(placement, side, other)) {
        fitting.add(other);
      }
    }
    return fitting;
  }

  /** The open sides of a piece that nothing here fits, however the piece may be turned. */
  public List<Fault> unmatched(Piece piece) {
    List<Fault> faults = new ArrayList<>();
    TileMap map = piece.body().map();
    for (Direction side : Direction.values()) {
      List<Opening> openings = Opening.along(map, side);
      if (!openings.isEmpty() && !hasPartner(piece, side)) {
        List<Cell> cells = new ArrayList<>();
        openings.forEach(opening -> cells.addAll(opening.cellsIn(map)));
        faults.add(
            new Fault(
                Fault.Kind.UNMATCHED_OPENING,
                "No piece fits the "
                    + Opening.nameOf(side)
                    + " side of "
                    + piece.name()
                    + ", which is open at "
                    + Opening.spansOf(openings)
                    + "; add a piece that is open there, or close the side",
                cells));
      }
    }
    return faults;
  }

  /** Among others, a piece that fits only itself is of no use: it can be in no hole. */
  private boolean hasPartner(Piece piece, Direction side) {
    for (Orientation orientation : piece.orientations()) {
      Placement placement = new Placement(piece, orientation);
      for (Placement other : placements) {
        if (fits(placement, orientation.of(side), other)
            && (pieces.size() == 1 || !other.piece().name().equals(piece.name()))) {
          return true;
        }
      }
    }
    return false;
  }

  private static boolean fits(Placement placement, Direction side, Placement other) {
    return mayMeet(placement.piece().role(), side, other.piece().role())
        && placement.joins(side, other);
  }

  /** A hole has one start, at the bottom, and one finish, at the top. */
  private static boolean mayMeet(Role role, Direction side, Role neighbour) {
    return (role == Role.GREEN || role != neighbour)
        && role.hasNeighbour(side)
        && neighbour.hasNeighbour(side.opposite());
  }
}
