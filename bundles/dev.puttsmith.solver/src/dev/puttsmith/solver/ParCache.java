package dev.puttsmith.solver;

import dev.puttsmith.game.Hole;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Stores the reports of par checks in a {@link DiskCache}. */
record ParCache(Path folder) {
  static ParCache ofUser() {
    return new ParCache(DiskCache.ofUser("par").folder());
  }

  Optional<ParReport> find(Hole hole, ParCheck check) {
    return new DiskCache(folder).find(keyOf(hole, check), in -> new ParReportReader(in).report());
  }

  /** Returns whether it could be written. */
  boolean store(Hole hole, ParCheck check, ParReport report) {
    return new DiskCache(folder)
        .store(keyOf(hole, check), out -> new ParReportWriter(out).report(report));
  }

  private static List<Object> keyOf(Hole hole, ParCheck check) {
    return List.of(
        check.effort(),
        check.playersWith(hole.goals().audience()),
        hole.goals().audience(),
        hole.goals().through().stream().map(name -> List.of(name, hole.named(name))).toList(),
        DiskCache.keyOf(hole),
        hole.par(),
        hole.solution());
  }
}
