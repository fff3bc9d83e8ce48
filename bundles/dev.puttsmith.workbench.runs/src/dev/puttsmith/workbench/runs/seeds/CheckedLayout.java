package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DesignProblem;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceFault;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A grid of pieces with its faults, which take a while to find. */
record CheckedLayout(PieceArrangement grid, List<PieceFault> faults) {
  /** Sides that do not match come before the way that they cut, which only follows from them. */
  Optional<PieceFault> firstFault() {
    return mismatches().findFirst().or(this::error);
  }

  /** What keeps it from being played. */
  Optional<PieceFault> error() {
    return faults.stream().filter(DesignProblem::isError).findFirst();
  }

  /** The open tiles along sides that do not match. */
  List<Cell> unmatched() {
    return mismatches().flatMap(fault -> fault.cells().stream()).toList();
  }

  private Stream<PieceFault> mismatches() {
    return faults.stream().filter(fault -> fault.kind() == PieceFault.Kind.UNMATCHED_OPENING);
  }
}
