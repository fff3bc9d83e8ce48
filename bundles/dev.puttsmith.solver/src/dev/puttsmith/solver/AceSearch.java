package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** Looks for holes in one: evenly over aim, speed and time, and then around the nearest misses. */
final class AceSearch {
  private static final int SHOTS_A_JOB = 2_000;
  private static final int MOST_KEPT = 4_000;

  /** The share of the shots that goes into bettering misses, and how many each miss gets. */
  private static final double BETTERING_SHARE = 0.3;

  private static final int TRIES_A_MISS = 150;

  /** The largest steps from a miss, in degrees, as a share of the speed and in seconds. */
  private static final double AIM_STEP = 1.5;

  private static final double SPEED_STEP = 0.06;
  private static final double TIME_STEP = 0.2;

  /** A stroke, and how far from the cup it ends. */
  private record Trial(Stroke stroke, double miss) {}

  private final LieGrid lieGrid;
  private final DistanceMap distances;
  private final SolverThreads solverThreads;
  private final Position tee;

  AceSearch(HoleSurvey survey, SolverThreads solverThreads) {
    lieGrid = survey.lieGrid();
    distances = survey.distances();
    this.solverThreads = solverThreads;
    tee = lieGrid.placeOf(lieGrid.tee);
  }

  AceMap run(int shots) {
    int jobs = Math.max(1, (int) (shots * (1 - BETTERING_SHARE)) / SHOTS_A_JOB);
    int each = (int) (shots * (1 - BETTERING_SHARE)) / jobs;
    int misses = Math.max(1, (int) (shots * BETTERING_SHARE) / TRIES_A_MISS / jobs);
    long before = solverThreads.shots();
    List<List<Stroke>> found;
    try {
      found =
          solverThreads.map(
              IntStream.range(0, jobs).boxed().toList(),
              (job, sampler, random) -> scan(job * each, each, misses, sampler, random));
    } catch (OutOfWorkException tooDear) {
      return AceMap.NONE;
    }
    List<Stroke> aces = found.stream().flatMap(List::stream).toList();
    int kept = Math.min(MOST_KEPT, aces.size());
    return new AceMap(
        solverThreads.shots() - before,
        aces.size(),
        IntStream.range(0, kept)
            .mapToObj(i -> aces.get((int) ((long) i * aces.size() / kept)).from(tee))
            .toList());
  }

  private List<Stroke> scan(
      int first, int shots, int misses, ShotSampler sampler, SplittableRandom random) {
    List<Stroke> aces = new ArrayList<>();
    PriorityQueue<Trial> nearest =
        new PriorityQueue<>(Comparator.comparingDouble(trial -> -trial.miss));
    sampler.setStart(tee);
    for (int i = first; i < first + shots; i++) {
      Trial trial =
          play(
              i == 0 ? sampler.strokeSpace.atCup(tee.lie()) : sampler.strokeSpace.spreadEvenly(i),
              sampler);
      if (trial.miss < 0) {
        aces.add(trial.stroke);
      } else if (nearest.size() < misses || trial.miss < nearest.peek().miss) {
        nearest.add(trial);
        if (nearest.size() > misses) {
          nearest.remove();
        }
      }
    }
    // Where aces are common, the scan shows them all.
    while (aces.isEmpty() && !nearest.isEmpty()) {
      better(nearest.remove(), sampler, random).ifPresent(aces::add);
    }
    return aces;
  }

  /** Walks downhill at random, with steps of all sizes. */
  private Optional<Stroke> better(Trial miss, ShotSampler sampler, SplittableRandom random) {
    Trial best = miss;
    for (int i = 0; i < TRIES_A_MISS && best.miss >= 0; i++) {
      double size = 1.0 / (1 << random.nextInt(6));
      Stroke from = best.stroke;
      Trial next =
          play(
              sampler.strokeSpace.tidy(
                  from.angle() + size * random.nextDouble(-AIM_STEP, AIM_STEP),
                  from.speed() * (1 + size * random.nextDouble(-SPEED_STEP, SPEED_STEP)),
                  sampler.strokeSpace.wait > 0
                      ? from.time() + size * random.nextDouble(-TIME_STEP, TIME_STEP)
                      : 0),
              sampler);
      best = next.miss < best.miss ? next : best;
    }
    return best.miss < 0 ? Optional.of(best.stroke) : Optional.empty();
  }

  /** An ace misses by less than nothing. */
  private Trial play(Stroke stroke, ShotSampler sampler) {
    int end = sampler.play(stroke.angle(), stroke.speed(), stroke.time());
    if (end == ShotSampler.HOLED) {
      return new Trial(stroke, -1);
    }
    return new Trial(
        stroke,
        end < 0 || sampler.penalty() > 0
            ? Double.POSITIVE_INFINITY
            : Math.max(0, distances.toCup(end, sampler.end())));
  }
}
