package dev.puttsmith.workbench.core;

import dev.puttsmith.game.Cell;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * What is picked in the shown hole.
 *
 * @param devices indices into the hole's devices
 * @param origin the part that picked it, which need not show it again
 */
public record HolePick(
    List<Cell> cells, List<Integer> devices, Optional<LandElement> landmark, Object origin) {
  public static final HolePick NOTHING = new HolePick(List.of(), OptionalInt.empty(), "nobody");

  public HolePick(List<Cell> cells, OptionalInt device, Object origin) {
    this(cells, device.stream().boxed().toList(), Optional.empty(), origin);
  }

  /** The first of its devices. */
  public OptionalInt device() {
    return devices.stream().mapToInt(index -> index).findFirst();
  }
}
