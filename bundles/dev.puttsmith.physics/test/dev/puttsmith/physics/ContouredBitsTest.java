package dev.puttsmith.physics;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ContouredBitsTest {
  /** It changes only when play does, which breaks recorded solutions and reference shots. */
  private static final long PINNED = -87255158455133816L;

  private static final int SHOTS = 20_000;

  /** A tilted, railed tee slab; then a loop on the left, and a net on the right. */
  private static final PhysicsScene SCENE = scene();

  private static PhysicsScene scene() {
    HoleLayout laid =
        new TestGround()
            .slab(new Bounds(-1, -1, 1, 1), 0, 0.09, 0.02)
            .rail(new Segment(new Point(-1, 1), new Point(-1, -1)), 0.1)
            .rail(new Segment(new Point(1, 1), new Point(-1, 1)), 0.1)
            .slab(new Bounds(0, -2, 1, -1), Surface.NET, -0.4, 0, 0)
            .slab(new Bounds(-3, -3, -2, -1), -0.07, 0, 0)
            .railed(0.1)
            .with(new LoopFixture(new Point(-0.5, -1), new Point(-2.5, -1.1), 0, 0.3, 0.6))
            .with(new PinwheelFixture(new Point(0.4, 0.5), 0.02, 0.3, 0.02, 0.1, 3, -2, 10))
            .with(new BellFixture(new Point(0.5, -0.5), 0.05, 0.3))
            .scene()
            .layout();
    return new PhysicsScene(
        PhysicsProfile.REAL,
        new HoleLayout(
            laid.facets(),
            List.of(),
            laid.walls(),
            laid.fixtures(),
            laid.tees(),
            List.of(new Point(-0.5, 0.3)),
            laid.form()));
  }

  @Test
  void manyShotsEndOnThePinnedBits() {
    assertThat(hashOfShots(SCENE.newSimulator())).isEqualTo(PINNED);
  }

  @Test
  void thoseShotsMeetAllThatOnlyContouredGroundHas() {
    assertThat(
            IntStream.range(0, 1000)
                .mapToObj(i -> SCENE.play(new Shot(new Point(0, 0), angle(i), speed(i), i)))
                .flatMap(result -> TestGround.kinds(result).stream())
                .distinct())
        .containsAll(EnumSet.range(ShotEvent.Kind.LOOP, ShotEvent.Kind.BELL));
  }

  @Test
  void theyAllocateNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    ShotSimulator simulator = SCENE.newSimulator();
    long least = Long.MAX_VALUE;
    // The first rounds load classes and fill tables.
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      hashOfShots(simulator);
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  private static long hashOfShots(ShotSimulator simulator) {
    long hash = 0;
    for (int i = 0; i < SHOTS; i++) {
      hash = 31 * hash + simulator.simulate(angle(i), speed(i), i).ordinal();
      hash =
          31 * (31 * hash + Double.doubleToLongBits(simulator.x()))
              + Double.doubleToLongBits(simulator.y());
    }
    return hash;
  }

  private static double angle(int shot) {
    return shot * 0.37;
  }

  private static double speed(int shot) {
    return 0.2 + shot % 29 * 0.2;
  }
}
