package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DRAFT;
import static dev.puttsmith.solver.SolverTestHoles.EVERYTHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
  /** They change only when play does, which breaks recorded solutions and reference shots. */
  private static final Map<Hole, Long> PINNED =
      Map.of(EVERYTHING, 5001669360714264264L, SolverTestHoles.DEVICES, -159662376605101710L);

  static Set<Hole> holes() {
    return PINNED.keySet();
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void manyShotsEndOnThePinnedBits(int threads) {
    PINNED.forEach((hole, pinned) -> assertThat(hashOf(hole, threads)).isEqualTo(pinned));
  }

  private static long hashOf(Hole hole, int threads) {
    LieGrid squares = new LieGrid(hole.scene(), 1, 900);
    List<Point> lies =
        hole.map().cells().stream().map(hole::centreOf).filter(squares.scene::onCourse).toList();

    try (SolverThreads solverThreads =
        new SolverThreads(threads, squares.scene, squares, SolverProgress.NONE)) {
      long hash =
          solverThreads.map(lies, DeterminismTest::hashOfShots).stream()
              .reduce(0L, (sum, next) -> 31 * sum + next);

      assertThat(solverThreads.shots()).isGreaterThan(100_000);
      return hash;
    }
  }

  @Test
  void thoseShotsMeetEverything() {
    assertThat(holes().stream().flatMap(DeterminismTest::kindsMet).collect(Collectors.toSet()))
        .containsExactlyInAnyOrderElementsOf(
            EnumSet.range(ShotEvent.Kind.WALL, ShotEvent.Kind.PICKUP));
  }

  private static Stream<ShotEvent.Kind> kindsMet(Hole hole) {
    Random random = new Random(1);
    PhysicsScene scene = hole.scene();
    return Stream.generate(
            () ->
                new Shot(
                    scene.layout().tee(),
                    360 * random.nextDouble(),
                    1 + 11 * random.nextDouble(),
                    9 * random.nextDouble()))
        .limit(20_000)
        .flatMap(shot -> scene.play(shot).events().stream())
        .map(ShotEvent::kind);
  }

  @Test
  void aReportIsTheSameOnAnyNumberOfThreads() {
    assertThat(DRAFT.withThreads(5).run(EVERYTHING, SolverProgress.NONE))
        .isEqualTo(DRAFT.withThreads(1).run(EVERYTHING, SolverProgress.NONE));
  }

  @ParameterizedTest
  @MethodSource("holes")
  void theShotLoopAllocatesNothing(Hole hole) {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    LieGrid lieGrid = new LieGrid(hole.scene(), 1, 900);
    ShotSampler sampler =
        new ShotSampler(lieGrid.scene, lieGrid, new StrokeSpace(lieGrid.scene), new WorkMeter());
    long least = Long.MAX_VALUE;
    // The first rounds load classes.
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 20_000; i++) {
        sampler.attempt(Player.CASUAL, i * 0.37, 1 + i % 12, i % 10, i % ErrorSamples.LONGEST_RUN);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  @Test
  void aCancelledCheckStopsAtItsNextTask() {
    AtomicInteger asked = new AtomicInteger();
    SolverProgress impatient =
        new SolverProgress() {
          @Override
          public void reached(double share) {}

          @Override
          public boolean cancelled() {
            return asked.incrementAndGet() > 5;
          }
        };

    assertThatThrownBy(() -> DRAFT.withThreads(1).run(EVERYTHING, impatient))
        .isInstanceOf(CancellationException.class);
    assertThat(asked).hasValueLessThan(10);
  }

  private static long hashOfShots(Point lie, ShotSampler sampler, SplittableRandom random) {
    long hash = 0;
    sampler.setStart(Position.at(lie));
    for (int i = 0; i < 4000; i++) {
      hash =
          31 * hash
              + sampler.play(
                  360 * random.nextDouble(),
                  sampler.strokeSpace.speedAt(random.nextDouble()),
                  10 * random.nextDouble());
      hash =
          31 * (31 * hash + Double.doubleToLongBits(sampler.end().x()))
              + Double.doubleToLongBits(sampler.end().y());
    }
    return hash;
  }
}
