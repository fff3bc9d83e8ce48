package dev.puttsmith.solver;

import static dev.puttsmith.solver.Holes.DRAFT;
import static dev.puttsmith.solver.Holes.EVERYTHING;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.sun.management.ThreadMXBean;
import dev.puttsmith.game.Player;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import java.lang.management.ManagementFactory;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeterminismTest {
  /** It changes only when play does, which breaks recorded solutions and reference shots. */
  private static final long PINNED = 8598727551948370809L;

  private static final Lies LIES = new Lies(EVERYTHING.scene(), 1, 900);
  private static final Choices CHOICES = new Choices(LIES.scene);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 7})
  void manyShotsEndOnThePinnedBits(int threads) {
    List<Point> lies =
        EVERYTHING.map().cells().stream()
            .map(EVERYTHING::centreOf)
            .filter(LIES.scene::onCourse)
            .toList();

    try (Crew crew = new Crew(threads, () -> new Range(LIES, CHOICES), Progress.NONE)) {
      long hash =
          crew.map(lies, DeterminismTest::hashOfShots).stream()
              .reduce(0L, (sum, next) -> 31 * sum + next);

      assertThat(crew.shots()).isGreaterThan(100_000);
      assertThat(hash).isEqualTo(PINNED);
    }
  }

  @Test
  void thoseShotsMeetEverything() {
    Random random = new Random(1);

    Set<ShotEvent.Kind> kinds =
        Stream.generate(
                () ->
                    new Shot(
                        LIES.placeOf(LIES.tee),
                        360 * random.nextDouble(),
                        1 + 11 * random.nextDouble(),
                        9 * random.nextDouble()))
            .limit(20_000)
            .flatMap(shot -> LIES.scene.play(shot).events().stream())
            .map(ShotEvent::kind)
            .collect(Collectors.toSet());

    assertThat(kinds).isEqualTo(EnumSet.range(ShotEvent.Kind.WALL, ShotEvent.Kind.HOLED));
  }

  @Test
  void aReportIsTheSameOnAnyNumberOfThreads() {
    assertThat(DRAFT.withThreads(5).run(EVERYTHING, Progress.NONE))
        .isEqualTo(DRAFT.withThreads(1).run(EVERYTHING, Progress.NONE));
  }

  @Test
  void theShotLoopAllocatesNothing() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    Range range = new Range(LIES, CHOICES);
    long least = Long.MAX_VALUE;
    // The first rounds load classes.
    for (int round = 0; round < 4; round++) {
      long before = threads.getCurrentThreadAllocatedBytes();
      for (int i = 0; i < 20_000; i++) {
        range.attempt(Player.CASUAL, i * 0.37, 1 + i % 12, i % 10, i % Errors.LONGEST_RUN);
      }
      least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
    }

    assertThat(least).isZero();
  }

  @Test
  void aCancelledCheckStopsAtItsNextTask() {
    AtomicInteger asked = new AtomicInteger();
    Progress impatient =
        new Progress() {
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

  private static long hashOfShots(Point lie, Range range, SplittableRandom random) {
    long hash = 0;
    range.address(lie);
    for (int i = 0; i < 4000; i++) {
      hash =
          31 * hash
              + range.play(
                  360 * random.nextDouble(),
                  CHOICES.speedAt(random.nextDouble()),
                  10 * random.nextDouble());
      hash =
          31 * (31 * hash + Double.doubleToLongBits(range.end().x()))
              + Double.doubleToLongBits(range.end().y());
    }
    return hash;
  }
}
