package dev.puttsmith.workbench.runs.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.pieces.OrientedPiece;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.PieceArrangement;
import dev.puttsmith.game.pieces.PieceLibrary;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Pieces that were laid by hand. It holds them by name, so that it follows their edits and gets
 * back one that was missing for a while.
 */
record ManualLayout(Map<Cell, PlacedPiece> slots) {
  static final ManualLayout NONE = new ManualLayout(Map.of());

  private static final Pattern SLOT =
      Pattern.compile("(\\d),(\\d),([0-7]),(\\p{XDigit}{1,8}),(\\S+)");

  /**
   * A piece by name, and its orientation.
   *
   * @param mapHash identifies the piece after a rename
   */
  record PlacedPiece(String piece, String mapHash, Orientation orientation) {
    static PlacedPiece of(OrientedPiece oriented) {
      return of(oriented.piece(), oriented.orientation());
    }

    static PlacedPiece of(Piece piece, Orientation orientation) {
      return new PlacedPiece(piece.name(), hashOf(piece), orientation);
    }

    private static String hashOf(Piece piece) {
      return Integer.toHexString(piece.body().map().rows().hashCode());
    }

    Optional<Piece> among(List<Piece> pieces) {
      return pieces.stream()
          .filter(each -> each.name().equals(piece))
          .findFirst()
          .or(() -> pieces.stream().filter(each -> hashOf(each).equals(mapHash)).findFirst());
    }
  }

  /** Reads what {@link #text} wrote. */
  static ManualLayout parse(String text) {
    Map<Cell, PlacedPiece> slots = new HashMap<>();
    for (MatchResult slot : SLOT.matcher(text).results().toList()) {
      slots.put(
          new Cell(Integer.parseInt(slot.group(1)), Integer.parseInt(slot.group(2))),
          new PlacedPiece(
              slot.group(5), slot.group(4), Orientation.values()[Integer.parseInt(slot.group(3))]));
    }
    return new ManualLayout(slots);
  }

  /** For each slot: column, row, orientation, the map's hash and the piece. */
  String text() {
    return slots.entrySet().stream()
        .map(
            slot ->
                "%s,%s,%s,%s,%s"
                    .formatted(
                        slot.getKey().column(),
                        slot.getKey().row(),
                        slot.getValue().orientation().ordinal(),
                        slot.getValue().mapHash(),
                        slot.getValue().piece()))
        .sorted()
        .collect(Collectors.joining(" "));
  }

  static ManualLayout of(PieceArrangement arrangement) {
    return new ManualLayout(
        arrangement.filled().stream()
            .collect(
                Collectors.toMap(
                    slot -> slot, slot -> PlacedPiece.of(arrangement.at(slot).orElseThrow()))));
  }

  /** With a piece in a slot, or with none there. */
  ManualLayout with(Cell slot, Optional<OrientedPiece> placement) {
    Map<Cell, PlacedPiece> changed = new HashMap<>(slots);
    changed.compute(slot, (same, before) -> placement.map(PlacedPiece::of).orElse(null));
    return new ManualLayout(changed);
  }

  /** With the names and the maps that its pieces have now. */
  ManualLayout updatedFrom(List<Piece> pieces) {
    Map<Cell, PlacedPiece> now = new HashMap<>(slots);
    now.replaceAll(
        (slot, laid) ->
            laid.among(pieces)
                .map(piece -> PlacedPiece.of(piece, laid.orientation()))
                .orElse(laid));
    return new ManualLayout(now);
  }

  /** In a recipe's grid, with the pieces as they are now. */
  PieceArrangement arrangeIn(HoleRecipe recipe, PieceLibrary library) {
    PieceArrangement grid = PieceArrangement.empty(recipe.columns(), recipe.rows(), recipe.side());
    for (Map.Entry<Cell, PlacedPiece> slot : slots.entrySet()) {
      Optional<Piece> piece = slot.getValue().among(library.pieces());
      if (grid.contains(slot.getKey()) && piece.isPresent()) {
        grid =
            grid.with(slot.getKey(), new OrientedPiece(piece.get(), slot.getValue().orientation()));
      }
    }
    return grid;
  }

  /** The names of the pieces that such a grid lacks. */
  List<String> missingFrom(PieceArrangement grid) {
    return slots.entrySet().stream()
        .filter(slot -> !grid.filled().contains(slot.getKey()))
        .map(slot -> slot.getValue().piece())
        .distinct()
        .sorted()
        .toList();
  }
}
