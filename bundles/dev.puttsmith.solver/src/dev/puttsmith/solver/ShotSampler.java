package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;

/** Plays shots from a lie and returns the square where each ends. Each thread has its own. */
final class ShotSampler {
  static final int HOLED = -1;

  /** In water or off the course. */
  static final int LOST = -2;

  /** What a shot costs besides its physics. */
  private static final int WORK_A_SHOT = 1;

  /** The meter is shared between threads, so it is told of work in lots of this size. */
  private static final int LOT = 10_000;

  final StrokeSpace strokeSpace;
  private final ShotSimulator simulator;
  private final LieGrid lieGrid;
  private final WorkMeter meter;
  private long shots;
  private long charged;

  /** The scene may be that of the lies under other physics. */
  ShotSampler(PhysicsScene scene, LieGrid lieGrid, StrokeSpace strokeSpace, WorkMeter meter) {
    this.strokeSpace = strokeSpace;
    this.lieGrid = lieGrid;
    this.meter = meter;
    simulator = scene.newSimulator();
  }

  void setStart(Point lie) {
    simulator.setStart(lie.x(), lie.y());
  }

  /**
   * Returns a square, {@link #HOLED} or {@link #LOST}.
   *
   * @throws OutOfWorkException soon after the meter's allowance is passed
   */
  int play(double angle, double speed, double time) {
    shots++;
    ShotOutcome outcome = simulator.simulate(angle, speed, time);
    if (work() > charged + LOT) {
      charge();
    }
    if (outcome == ShotOutcome.REST) {
      return lieGrid.squareAt(simulator.x(), simulator.y());
    }
    return outcome == ShotOutcome.HOLED ? HOLED : LOST;
  }

  /** Plays an intended stroke with the errors at one place in their table. */
  int attempt(Player player, double angle, double speed, double time, int error) {
    return play(
        angle + player.aim() * ErrorSamples.AIM[error],
        strokeSpace.allowed(speed * (1 + player.speed() * ErrorSamples.SPEED[error])),
        time + player.timing() * ErrorSamples.TIMING[error]);
  }

  /** Where the next shot would start after the last one. */
  Point lie() {
    return new Point(simulator.x(), simulator.y());
  }

  /** Where the last shot ended, even if that is under water. */
  Point end() {
    return simulator.end();
  }

  boolean endedInWater() {
    return simulator.endedInWater();
  }

  double travelled() {
    return simulator.travelled();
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
    return simulator.work() + WORK_A_SHOT * shots;
  }
}
