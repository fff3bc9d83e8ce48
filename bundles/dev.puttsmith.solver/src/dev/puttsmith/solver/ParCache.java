package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Stores the reports of par checks in a {@link Shelf}. */
record ParCache(Path folder) {
  static ParCache ofUser() {
    return new ParCache(Shelf.ofUser("par").folder());
  }

  Optional<ParReport> find(Hole hole, ParCheck check) {
    return new Shelf(folder).find(keyOf(hole, check), in -> new ReportReader(in).report());
  }

  /** Returns whether it could be written. */
  boolean keep(Hole hole, ParCheck check, ParReport report) {
    return new Shelf(folder).keep(keyOf(hole, check), out -> new ReportWriter(out).report(report));
  }

  private static List<Object> keyOf(Hole hole, ParCheck check) {
    return List.of(
        check.effort(), check.players(), Shelf.playOf(hole), hole.par(), hole.solution());
  }
}
