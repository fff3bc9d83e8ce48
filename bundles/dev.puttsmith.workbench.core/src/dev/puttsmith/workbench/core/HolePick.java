package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Cell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is picked in the shown hole.
 *
 * @param device an index into the hole's devices
 * @param origin the part that picked it, which need not show it again
 */
public record HolePick(
    List<Cell> cells, OptionalInt device, Optional<LandElement> landmark, Object origin) {
  public static final HolePick NOTHING = new HolePick(List.of(), OptionalInt.empty(), "nobody");

  public HolePick(List<Cell> cells, OptionalInt device, Object origin) {
    this(cells, device, Optional.empty(), origin);
  }
}
