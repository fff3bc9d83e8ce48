package dev.puttsmith.workbench.widgets.drawing;

import dev.puttsmith.game.Footprint;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Bounds;
import java.util.List;
import java.util.stream.Stream;

/** Finds where two versions of a hole differ. */
public final class HoleChanges {
  private static final double MARGIN = 0.15;

  private HoleChanges() {}

  /** A box in tiles for each cell and each device that is not in both. */
  public static List<Bounds> between(Hole before, Hole after) {
    Stream<Bounds> cells =
        after.map().cellsChangedSince(before.map()).stream()
            .map(cell -> Footprint.of(cell).bounds());
    return Stream.concat(cells, Stream.concat(onlyOn(before, after), onlyOn(after, before)))
        .distinct()
        .toList();
  }

  private static Stream<Bounds> onlyOn(Hole hole, Hole other) {
    return hole.obstacles().stream()
        .filter(device -> !other.devices().contains(device))
        .map(
            device ->
                device
                    .footprintOn(hole)
                    .and(Footprint.disc(device.at(), 0))
                    .bounds()
                    .grown(MARGIN));
  }
}
