package dev.puttsmith.benchmarks;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotSimulator;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** The same whole shots in both engines; too many for a branch predictor to learn by heart. */
@State(Scope.Thread)
public class ShotBenchmark {
  private static final int SHOTS = 1 << 14;
  private static final int SHOTS_A_LIE = 32;

  @Param({"Dogleg", "BumperAlley", "Gatekeeper", "Shaped"})
  public String hole;

  private Shot[] shots;
  private ShotSimulator simulator;
  private JBox2dSimulator peer;
  private int next;

  @Setup
  public void build() throws IOException {
    PhysicsScene scene = BenchmarkHoles.named(hole).scene();
    shots = BenchmarkHoles.shots(scene, SHOTS, SHOTS_A_LIE);
    simulator = scene.newSimulator();
    peer = new JBox2dSimulator(BenchmarkHoles.named(hole));
  }

  @Benchmark
  public double puttsmith() {
    Shot shot = shots[next & (SHOTS - 1)];
    if (next++ % SHOTS_A_LIE == 0) {
      simulator.setStart(shot.from().x(), shot.from().y());
    }
    simulator.simulate(shot.angle(), shot.speed(), shot.time());
    return simulator.x() + simulator.y();
  }

  @Benchmark
  public Point jbox2d() {
    return peer.play(shots[next++ & (SHOTS - 1)]);
  }
}
