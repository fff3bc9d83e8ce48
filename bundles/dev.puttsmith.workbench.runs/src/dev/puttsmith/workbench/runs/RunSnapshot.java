package dev.puttsmith.workbench.runs;

import dev.puttsmith.dsl.RunSource;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import java.nio.file.Path;
import java.util.List;

/**
 * One version of a run that can be given to a generator, with the rulebook and the players that are
 * in scope in its file.
 */
public record RunSnapshot(Path file, Run run, Rulebook rulebook, List<Player> players) {
  static RunSnapshot of(RunSource source) {
    Snapshot snapshot = source.snapshot();
    return new RunSnapshot(snapshot.file(), source.run(), snapshot.rulebook(), snapshot.players());
  }

  /** Whether both are versions of the same declaration. */
  public boolean isOfSameRunAs(RunSnapshot other) {
    return file.equals(other.file) && run.name().equals(other.run.name());
  }
}
