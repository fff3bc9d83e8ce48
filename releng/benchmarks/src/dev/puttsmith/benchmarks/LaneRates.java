package dev.puttsmith.benchmarks;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.ShotSimulator;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/**
 * The same shots on a sloped, curved lane in both engines, by the CPU time of their thread.
 *
 * @param ours shots a second
 * @param medianGap in metres, between where the two leave a ball that touches no rail
 */
record LaneRates(double ours, double peer, double medianGap) {
  private static final int SHOTS = 200;
  private static final int TURNS = 5;

  /** We play the shots this often in a turn, to take a time that can be measured. */
  private static final int REPEATS = 200;

  /** Bullet keeps a ball's spin through a bounce and we do not, so bounces cannot be compared. */
  private static final int SHOTS_COMPARED = 2000;

  private static final double CLOSE = 0.05;

  /** The engines take turns, and the first two turns only warm them up. */
  static LaneRates on(PhysicsScene scene) {
    BulletSimulator peer = new BulletSimulator(scene);
    ShotSimulator simulator = scene.newSimulator();
    Shot[] shots = BenchmarkHoles.shots(scene, SHOTS, 1);
    double[] ours = new double[TURNS];
    double[] theirs = new double[TURNS];
    for (int turn = -2; turn < TURNS; turn++) {
      ours[Math.max(0, turn)] = rate(shots, REPEATS, shot -> play(simulator, shot));
      theirs[Math.max(0, turn)] = rate(shots, 1, shot -> peer.play(shot).x());
    }
    double[] gaps =
        Stream.of(BenchmarkHoles.shots(scene, SHOTS_COMPARED, 1))
            .filter(shot -> touchesNothing(scene.play(shot)))
            .mapToDouble(shot -> scene.play(shot).lie().distanceTo(peer.play(shot)))
            .toArray();
    return new LaneRates(
        Benchmarks.median(ours), Benchmarks.median(theirs), Benchmarks.median(gaps));
  }

  double ratio() {
    return ours / peer;
  }

  boolean agree() {
    return medianGap < CLOSE;
  }

  /** One that hardly moves would prove nothing. */
  private static boolean touchesNothing(ShotResult result) {
    return result.events().isEmpty() && result.seconds() > 1;
  }

  private static double play(ShotSimulator simulator, Shot shot) {
    simulator.setStart(shot.from().x(), shot.from().y());
    simulator.simulate(shot.angle(), shot.speed(), shot.time());
    return simulator.x();
  }

  private static double rate(Shot[] shots, int repeats, ToDoubleFunction<Shot> engine) {
    ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    long start = threads.getCurrentThreadCpuTime();
    for (int repeat = 0; repeat < repeats; repeat++) {
      if (!Double.isFinite(Arrays.stream(shots).mapToDouble(engine).sum())) {
        throw new IllegalStateException("A ball ended nowhere");
      }
    }
    return 1e9 * shots.length * repeats / (threads.getCurrentThreadCpuTime() - start);
  }
}
