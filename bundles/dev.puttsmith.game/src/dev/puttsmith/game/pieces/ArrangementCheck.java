package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Tile;
import java.util.ArrayList;
import java.util.List;

/** Finds the faults of pieces that were arranged by hand. */
final class ArrangementCheck {
  private final PieceArrangement arrangement;
  private final List<PieceFault> faults = new ArrayList<>();

  private ArrangementCheck(PieceArrangement arrangement) {
    this.arrangement = arrangement;
  }

  static List<PieceFault> faultsOf(PieceArrangement arrangement) {
    ArrangementCheck check = new ArrangementCheck(arrangement);
    Hole hole = arrangement.toHole("");
    check.hasOne(PieceRole.START, hole.map().cellsOf(Tile.TEE));
    check.hasOne(PieceRole.FINISH, hole.map().cellsOf(Tile.CUP));
    if (check.faults.isEmpty() && !PathFinder.joinsTeeToCup(hole)) {
      check.faults.add(
          new PieceFault(
              PieceFault.Kind.UNCROSSABLE_PIECE,
              "No way leads from the tee to the cup; join them with pieces whose sides match",
              hole.map().cellsOf(Tile.CUP)));
    }
    for (Cell slot : arrangement.filled()) {
      check.seam(slot, Direction.RIGHT);
      check.seam(slot, Direction.DOWN);
    }
    return check.faults;
  }

  private void hasOne(PieceRole role, List<Cell> found) {
    if (found.size() != 1) {
      String has = found.isEmpty() ? "none" : String.valueOf(found.size());
      faults.add(
          new PieceFault(
              PieceFault.Kind.PIECE_ROLE,
              "A hole needs one " + role.word() + " piece, and this has " + has,
              found));
    }
  }

  private void seam(Cell slot, Direction side) {
    OrientedPiece here = arrangement.at(slot).orElseThrow();
    OrientedPiece there = arrangement.at(slot.step(side)).orElse(null);
    if (there != null
        && (here.opens(side) || there.opens(side.opposite()))
        && !here.joins(side, there)) {
      List<Cell> cells = openCells(slot, side);
      cells.addAll(openCells(slot.step(side), side.opposite()));
      faults.add(
          new PieceFault(
              PieceFault.Kind.UNMATCHED_OPENING,
              "The "
                  + PieceOpening.nameOf(side)
                  + " side of "
                  + here.label()
                  + " does not match "
                  + there.label()
                  + ", so a rail parts them",
              cells));
    }
  }

  private List<Cell> openCells(Cell slot, Direction side) {
    OrientedPiece oriented = arrangement.at(slot).orElseThrow();
    List<Cell> cells = new ArrayList<>();
    for (PieceOpening opening : oriented.openings(side)) {
      for (Cell cell : opening.cellsIn(oriented.body().map())) {
        cells.add(arrangement.tileOf(slot, cell));
      }
    }
    return cells;
  }
}
