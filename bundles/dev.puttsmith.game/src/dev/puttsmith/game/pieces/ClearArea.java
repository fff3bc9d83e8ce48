package dev.puttsmith.game.pieces;

import dev.puttsmith.game.Cell;

/** A rectangle of cells, from one corner to the opposite one, both included. */
public record ClearArea(Cell from, Cell to) {
  public boolean contains(Cell cell) {
    return (cell.column() - from.column()) * (cell.column() - to.column()) <= 0
        && (cell.row() - from.row()) * (cell.row() - to.row()) <= 0;
  }
}
