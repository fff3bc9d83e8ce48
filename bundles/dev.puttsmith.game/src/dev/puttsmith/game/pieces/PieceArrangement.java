package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Direction;
import dev.puttsmith.game.Hole;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Pieces in a grid, put there by a seed or by hand. A slot is named by its column and row in the
 * grid, and an empty one is void.
 *
 * @param side tiles along the side of a slot
 * @param slots row by row
 */
public record PieceArrangement(
    int columns, int rows, int side, List<Optional<OrientedPiece>> slots) {
  public PieceArrangement {
    slots = List.copyOf(slots);
  }

  public static PieceArrangement empty(int columns, int rows, int side) {
    return new PieceArrangement(
        columns, rows, side, Collections.nCopies(columns * rows, Optional.empty()));
  }

  public boolean contains(Cell slot) {
    return slot.column() >= 0 && slot.column() < columns && slot.row() >= 0 && slot.row() < rows;
  }

  /** Empty outside the grid too. */
  public Optional<OrientedPiece> at(Cell slot) {
    return contains(slot) ? slots.get(indexOf(slot)) : Optional.empty();
  }

  /** The slots that hold a piece, row by row. */
  public List<Cell> filled() {
    List<Cell> filled = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      if (slots.get(i).isPresent()) {
        filled.add(new Cell(i % columns, i / columns));
      }
    }
    return filled;
  }

  public PieceArrangement with(Cell slot, OrientedPiece oriented) {
    if (oriented.piece().side() != side) {
      throw new IllegalArgumentException(
          "Piece " + oriented.piece().name() + " is not " + side + " tiles along its side");
    }
    return replacing(slot, Optional.of(oriented));
  }

  public PieceArrangement without(Cell slot) {
    return replacing(slot, Optional.empty());
  }

  /** Where a tile of the piece in a slot lies in the whole map. */
  public Cell tileOf(Cell slot, Cell inPiece) {
    return new Cell(slot.column() * side + inPiece.column(), slot.row() * side + inPiece.row());
  }

  /** The slot that holds a tile of the whole map. */
  public Cell slotOf(Cell tile) {
    return new Cell(Math.floorDiv(tile.column(), side), Math.floorDiv(tile.row(), side));
  }

  /** Whether a piece in this slot would join every neighbour that is open towards it. */
  public boolean admits(Cell slot, OrientedPiece oriented) {
    for (Direction side : Direction.values()) {
      Optional<OrientedPiece> neighbour = at(slot.step(side));
      if (neighbour.isPresent()
          && neighbour.get().opens(side.opposite())
          && !oriented.joins(side, neighbour.get())) {
        return false;
      }
    }
    return oriented.piece().side() == side;
  }

  /** The pieces as one hole, with no par and nothing scattered. It may lack a tee or a cup. */
  public Hole toHole(String name) {
    return new HoleAssembler(this).hole(name);
  }

  /** What is wrong with it. With no error among these, its hole can be finished. */
  public List<PieceFault> faults() {
    return ArrangementCheck.faultsOf(this);
  }

  private PieceArrangement replacing(Cell slot, Optional<OrientedPiece> content) {
    if (!contains(slot)) {
      throw new IllegalArgumentException("The grid has no slot " + slot);
    }
    List<Optional<OrientedPiece>> changed = new ArrayList<>(slots);
    changed.set(indexOf(slot), content);
    return new PieceArrangement(columns, rows, side, changed);
  }

  private int indexOf(Cell slot) {
    return slot.row() * columns + slot.column();
  }
}
