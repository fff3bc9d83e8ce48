package dev.puttsmith.workbench.preview;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.mesh.PlayClock;
import dev.puttsmith.mesh.WatchedRound;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.workbench.core.ReplayRequests.Replay;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.OptionalDouble;

/** Plays a route shot by shot, showing each aim for a moment first. */
final class RouteReplayer {
  private static final double LOOK_SECONDS = 0.8;

  private final String title;
  private final Deque<Shot> shots;
  private final WatchedRound play;
  private final PlayClock clock;
  private OptionalDouble strikeAt = OptionalDouble.empty();

  RouteReplayer(Replay replay, WatchedRound play, PlayClock clock) {
    title = replay.title();
    shots = new ArrayDeque<>(replay.shots());
    this.play = play;
    this.clock = clock;
    play.startAt(play.scene().layout().tee());
    clock.pause(false);
    advance();
  }

  String title() {
    return title;
  }

  /** Catches up with the clock. A route from before an edit ends where it leaves the course. */
  void advance() {
    if (shots.isEmpty() || play.phase() == WatchedRound.Phase.ROLLING) {
      return;
    }
    Shot next = shots.peek();
    if (!play.scene().hasState(next.state())
        || !play.scene().inState(next.state()).onCourse(next.from())) {
      shots.clear();
    } else if (strikeAt.isEmpty()) {
      play.lineUp(next);
      clock.set(next.time() - LOOK_SECONDS);
      strikeAt = OptionalDouble.of(next.time());
    } else if (clock.now() >= strikeAt.getAsDouble()) {
      play.strike(Stroke.of(shots.pop()));
      strikeAt = OptionalDouble.empty();
    }
  }

  boolean finished() {
    return shots.isEmpty() && play.phase() != WatchedRound.Phase.ROLLING;
  }
}
