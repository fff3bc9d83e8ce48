package dev.puttsmith.workbench.seeds;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.pieces.Arrangement;
import dev.puttsmith.game.pieces.Library;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.game.pieces.Placement;
import dev.puttsmith.game.pieces.Recipe;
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
record Handiwork(Map<Cell, Laid> slots) {
  static final Handiwork NONE = new Handiwork(Map.of());

  private static final Pattern SLOT =
      Pattern.compile("(\\d),(\\d),([0-7]),(\\p{XDigit}{1,8}),(\\S+)");

  /**
   * A piece by name, and its orientation.
   *
   * @param mapHash identifies the piece after a rename
   */
  record Laid(String piece, String mapHash, Orientation orientation) {
    static Laid of(Placement placement) {
      return of(placement.piece(), placement.orientation());
    }

    static Laid of(Piece piece, Orientation orientation) {
      return new Laid(piece.name(), hashOf(piece), orientation);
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
  static Handiwork read(String text) {
    Map<Cell, Laid> slots = new HashMap<>();
    for (MatchResult slot : SLOT.matcher(text).results().toList()) {
      slots.put(
          new Cell(Integer.parseInt(slot.group(1)), Integer.parseInt(slot.group(2))),
          new Laid(
              slot.group(5), slot.group(4), Orientation.values()[Integer.parseInt(slot.group(3))]));
    }
    return new Handiwork(slots);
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

  /** With the names and the maps that its pieces have now. */
  Handiwork following(List<Piece> pieces) {
    Map<Cell, Laid> now = new HashMap<>(slots);
    now.replaceAll(
        (slot, laid) ->
            laid.among(pieces).map(piece -> Laid.of(piece, laid.orientation())).orElse(laid));
    return new Handiwork(now);
  }

  /** In a recipe's grid, with the pieces as they are now. */
  Arrangement under(Recipe recipe, Library library) {
    Arrangement grid = Arrangement.empty(recipe.columns(), recipe.rows(), recipe.side());
    for (Map.Entry<Cell, Laid> slot : slots.entrySet()) {
      Optional<Piece> piece = slot.getValue().among(library.pieces());
      if (grid.contains(slot.getKey()) && piece.isPresent()) {
        grid = grid.with(slot.getKey(), new Placement(piece.get(), slot.getValue().orientation()));
      }
    }
    return grid;
  }

  /** The names of the pieces that such a grid lacks. */
  List<String> missingFrom(Arrangement grid) {
    return slots.entrySet().stream()
        .filter(slot -> !grid.filled().contains(slot.getKey()))
        .map(slot -> slot.getValue().piece())
        .distinct()
        .sorted()
        .toList();
  }
}
