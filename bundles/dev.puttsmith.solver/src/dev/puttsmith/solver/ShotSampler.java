package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotSimulator;

/** Plays shots from a lie and returns the square where each ends. Each thread has its own. */
final class ShotSampler {
  static final int HOLED = -1;

  /** Back where it was, for the usual penalty. */
  static final int LOST = -2;

  /** Any other penalty stands above these bits of a square. */
  private static final int SQUARE_BITS = 27;

  /** What a shot costs besides its physics. */
  private static final int WORK_A_SHOT = 1;

  /** The meter is shared between threads, so it is told of work in lots of this size. */
  private static final int LOT = 10_000;

  /** A ball that slides along a wall touches it often, and is no harder to judge for that. */
  private static final int MOST_DEFLECTIONS = 8;

  final StrokeSpace strokeSpace;
  private final ShotSimulator simulator;
  private final LieGrid lieGrid;
  private final WorkMeter meter;
  private Position start;
  private long shots;
  private long charged;

  /** The stroke whose deflections were last counted from this start. */
  private double judgedAngle = Double.NaN;

  private double judgedSpeed;
  private double judgedTime;
  private int judgedDeflections;
  private int deflectionsBefore;

  /** The scene may be that of the lies under other physics. */
  ShotSampler(PhysicsScene scene, LieGrid lieGrid, StrokeSpace strokeSpace, WorkMeter meter) {
    this.strokeSpace = strokeSpace;
    this.lieGrid = lieGrid;
    start = Position.at(scene.layout().tee());
    this.meter = meter;
    simulator = scene.newSimulator();
  }

  /** The square of an end that is neither {@link #HOLED} nor {@link #LOST}. */
  static int squareOf(int end) {
    return end & (1 << SQUARE_BITS) - 1;
  }

  /** Its penalty. */
  static int penaltyOf(int end) {
    return end >> SQUARE_BITS;
  }

  void setStart(Position from) {
    start = from;
    judgedAngle = Double.NaN;
    simulator.setStart(from);
  }

  /**
   * Returns {@link #HOLED}, {@link #LOST}, or a square with its penalty.
   *
   * @throws OutOfWorkException soon after the meter's allowance is passed
   */
  int play(double angle, double speed, double time) {
    shots++;
    deflectionsBefore = simulator.deflections();
    ShotOutcome outcome = simulator.simulate(angle, speed, time);
    if (work() > charged + LOT) {
      charge();
    }
    if (outcome == ShotOutcome.REST) {
      return lieGrid.squareAt(simulator.x(), simulator.y(), simulator.state());
    }
    return outcome == ShotOutcome.HOLED ? HOLED : afterLoss();
  }

  private int afterLoss() {
    boolean inPlace =
        simulator.x() == start.lie().x()
            && simulator.y() == start.lie().y()
            && simulator.state().equals(start.state());
    return inPlace && simulator.penalty() == 1
        ? LOST
        : lieGrid.squareAt(simulator.x(), simulator.y(), simulator.state())
            | simulator.penalty() << SQUARE_BITS;
  }

  /** That of the last shot. */
  int penalty() {
    return simulator.penalty();
  }

  /** Plays an intended stroke with the errors at one place in their table. */
  int attempt(Player player, double angle, double speed, double time, int error) {
    double spread = spread(player, angle, speed, time);
    return play(
        angle + spread * player.aim() * ErrorSamples.AIM[error],
        strokeSpace.allowed(speed * (1 + spread * player.speed() * ErrorSamples.SPEED[error])),
        time + player.timing() * ErrorSamples.TIMING[error]);
  }

  /** How many times their usual errors a player makes, for the rebounds and portals of a stroke. */
  double spread(Player player, double angle, double speed, double time) {
    if (player.judgement() == 0) {
      return 1;
    }
    if (angle != judgedAngle || speed != judgedSpeed || time != judgedTime) {
      play(angle, speed, time);
      judgedDeflections = deflections();
      judgedAngle = angle;
      judgedSpeed = speed;
      judgedTime = time;
    }
    return 1 + player.judgement() * judgedDeflections;
  }

  /** The rebounds and portals of the last shot. */
  int deflections() {
    return Math.min(MOST_DEFLECTIONS, simulator.deflections() - deflectionsBefore);
  }

  /** Where the next shot would start after the last one. */
  Position next() {
    return simulator.next();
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
