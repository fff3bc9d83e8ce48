package dev.puttsmith.workbench.session.selection;

import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.session.Pick;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Turns places in a hole's text into picks, and back. */
final class Picks {
  private Picks() {}

  static Pick at(HoleSource hole, int offset, Object origin) {
    List<Cell> cells = hole.cellAt(offset).stream().toList();
    OptionalInt device = hole.deviceAt(offset);
    return cells.isEmpty() && device.isEmpty() ? Pick.NOTHING : new Pick(cells, device, origin);
  }

  /** The device's clause, or the text from the first cell to the last. */
  static Optional<Span> spanOf(HoleSource hole, Pick pick) {
    if (pick.device().isPresent()) {
      return Optional.of(hole.spanOfDevice(pick.device().getAsInt()));
    }
    if (pick.cells().isEmpty()) {
      return Optional.empty();
    }
    Comparator<Cell> asWritten = Comparator.comparingInt(Cell::row).thenComparingInt(Cell::column);
    Optional<Span> last = hole.spanOf(Collections.max(pick.cells(), asWritten));
    return hole.spanOf(Collections.min(pick.cells(), asWritten))
        .map(first -> new Span(first.offset(), last.orElse(first).end() - first.offset()));
  }

  /** What is left of a pick once its hole has changed. */
  static Pick within(Hole hole, Pick pick) {
    if (pick.device().orElse(-1) >= hole.devices().size()) {
      return Pick.NOTHING;
    }
    List<Cell> cells = pick.cells().stream().filter(hole.map()::contains).toList();
    return cells.size() == pick.cells().size()
        ? pick
        : new Pick(cells, pick.device(), pick.origin());
  }
}
