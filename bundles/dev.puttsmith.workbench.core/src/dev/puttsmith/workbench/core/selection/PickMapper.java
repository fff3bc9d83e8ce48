package dev.puttsmith.workbench.core.selection;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.LandElement;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Maps offsets in a hole's text to picks, and back. */
final class PickMapper {
  private PickMapper() {}

  static HolePick at(HoleSource hole, int offset, Object origin) {
    List<Cell> cells = hole.cellAt(offset).stream().toList();
    OptionalInt device = hole.deviceAt(offset);
    Optional<LandElement> landmark =
        LandElement.allOf(hole.hole().land()).stream()
            .filter(each -> each.spanIn(hole).touches(offset))
            .reduce((outer, inner) -> inner);
    return cells.isEmpty() && device.isEmpty() && landmark.isEmpty()
        ? HolePick.NOTHING
        : new HolePick(cells, device.stream().boxed().toList(), landmark, origin);
  }

  /** The clause of a device or a landmark, or the text from the first cell to the last. */
  static Optional<Span> spanOf(HoleSource hole, HolePick pick) {
    if (pick.device().isPresent()) {
      return Optional.of(hole.spanOfDevice(pick.device().getAsInt()));
    }
    if (pick.cells().isEmpty()) {
      return pick.landmark().map(landmark -> landmark.spanIn(hole));
    }
    Comparator<Cell> asWritten = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);
    Optional<Span> last = hole.spanOf(Collections.max(pick.cells(), asWritten));
    return hole.spanOf(Collections.min(pick.cells(), asWritten))
        .map(first -> new Span(first.offset(), last.orElse(first).end() - first.offset()));
  }

  /** What is left of a pick once its hole has changed. */
  static HolePick within(Hole hole, HolePick pick) {
    if (pick.devices().stream().anyMatch(index -> index >= hole.devices().size())
        || !pick.landmark().stream().allMatch(LandElement.allOf(hole.land())::contains)) {
      return HolePick.NOTHING;
    }
    List<Cell> cells = pick.cells().stream().filter(hole.map()::contains).toList();
    return cells.size() == pick.cells().size()
        ? pick
        : new HolePick(cells, pick.device(), pick.origin());
  }
}
