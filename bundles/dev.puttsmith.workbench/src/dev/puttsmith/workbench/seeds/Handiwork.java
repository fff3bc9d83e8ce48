package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.Arrangement;
import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.game.pieces.Recipe;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Pieces that were laid by hand. It holds them by name, so that it follows their edits and gets
 * back one that was missing for a while.
 */
record Handiwork(Map<Cell, Laid> slots) {
  static final Handiwork NONE = new Handiwork(Map.of());

  /** A piece by name, and how it lies. */
  record Laid(String piece, Orientation orientation) {
    static Laid of(Placement placement) {
      return new Laid(placement.piece().name(), placement.orientation());
    }
  }

  static Handiwork of(Arrangement arrangement) {
    return new Handiwork(
        arrangement.filled().stream()
            .collect(
                Collectors.toMap(
                    slot -> slot, slot -> Laid.of(arrangement.at(slot).orElseThrow()))));
  }

  /** With a piece in a slot, or with none there. */
  Handiwork with(Cell slot, Optional<Placement> placement) {
    Map<Cell, Laid> changed = new HashMap<>(slots);
    changed.compute(slot, (same, before) -> placement.map(Laid::of).orElse(null));
    return new Handiwork(changed);
  }

  /** In a recipe's grid, with the pieces as they are now. */
  Arrangement under(Recipe recipe, Library library) {
    Arrangement grid = Arrangement.empty(recipe.columns(), recipe.rows(), recipe.side());
    for (Map.Entry<Cell, Laid> slot : slots.entrySet()) {
      for (Piece piece : library.pieces()) {
        if (grid.contains(slot.getKey()) && piece.name().equals(slot.getValue().piece())) {
          grid = grid.with(slot.getKey(), new Placement(piece, slot.getValue().orientation()));
        }
      }
    }
    return grid;
  }
}
