package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Putter;
import dev.puttsmith.physics.Scene;

/** Plays shots from a lie and returns the square where each ends. Each thread has its own. */
final class Range {
  static final int HOLED = -1;

  /** In water or off the course. */
  static final int LOST = -2;

  /** What a shot costs besides its physics. */
  private static final int WORK_A_SHOT = 1;

  /** The meter is shared between threads, so it is told of work in lots of this size. */
  private static final int LOT = 10_000;

  final Choices choices;
  private final Putter putter;
  private final Lies lies;
  private final WorkMeter meter;
  private long shots;
  private long charged;

  /** The scene may be that of the lies under other physics. */
  Range(Scene scene, Lies lies, Choices choices, WorkMeter meter) {
    this.choices = choices;
    this.lies = lies;
    this.meter = meter;
    putter = scene.putter();
  }

  void address(Point lie) {
    putter.address(lie.x(), lie.y());
  }

  /**
   * Returns a square, {@link #HOLED} or {@link #LOST}.
   *
   * @throws OutOfWorkException soon after the meter's allowance is passed
   */
  int play(double angle, double speed, double time) {
    shots++;
    Outcome outcome = putter.strike(angle, speed, time);
    if (work() > charged + LOT) {
      charge();
    }
    if (outcome == Outcome.REST) {
      return lies.squareAt(putter.x(), putter.y());
    }
    return outcome == Outcome.HOLED ? HOLED : LOST;
  }

  /** Plays an intended stroke with the errors at one place in their table. */
  int attempt(Player player, double angle, double speed, double time, int error) {
    return play(
        angle + player.aim() * Errors.AIM[error],
        choices.allowed(speed * (1 + player.speed() * Errors.SPEED[error])),
        time + player.timing() * Errors.TIMING[error]);
  }

  /** Where the next shot would start after the last one. */
  Point lie() {
    return new Point(putter.x(), putter.y());
  }

  /** Where the last shot ended, even if that is under water. */
  Point end() {
    return putter.end();
  }

  boolean endedInWater() {
    return putter.endedInWater();
  }

  double travelled() {
    return putter.travelled();
  }

  long shots() {
    return shots;
  }

  /** Tells the meter of all work so far. */
  void charge() {
    long fresh = work() - charged;
    charged += fresh;
    meter.charge(fresh);
  }

  private long work() {
    return putter.work() + WORK_A_SHOT * shots;
  }
}
