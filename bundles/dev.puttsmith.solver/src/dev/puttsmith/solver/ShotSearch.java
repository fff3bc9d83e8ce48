package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.BinaryOperator;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/**
 * Explores a hole with real shots, a stroke at a time, from the very lies where earlier ones ended.
 * One ball stands for each square, and another whenever a later one gets clearly nearer to the cup,
 * so that shots shorter than a square still add up.
 */
final class ShotSearch {
  private static final int MOST_SHOTS_A_JOB = 5_000;

  /** Lies are played from in lots, those nearest to the cup first, and a find ends the search. */
  private static final int SPOTS_A_LOT = 12;

  /** Clearly farther, as a share of a square's side. */
  private static final double GAIN = 0.1;

  private static final Comparator<Spot> BY_DISTANCE = Comparator.comparingDouble(Spot::toCup);

  /** A lie, its distance from the cup, and the stroke from the lie before that led to it. */
  record Spot(Position position, int square, double toCup, Spot before, Stroke stroke) {
    ShotRoute route() {
      List<Shot> shots = new ArrayList<>();
      for (Spot spot = this; spot.before != null; spot = spot.before) {
        shots.add(spot.stroke.from(spot.before.position));
      }
      Collections.reverse(shots);
      return new ShotRoute(shots.size(), shots);
    }
  }

  /**
   * How far a search goes.
   *
   * @param width how many lies are played from at each stroke; those nearest to the cup are kept
   * @param shots in all
   */
  record Limits(int strokes, int width, int firstScan, int scan, long shots) {}

  private record Job(Spot from, int shots) {}

  private final LieGrid lieGrid;
  private final DistanceMap distances;
  private final SolverThreads solverThreads;
  private final BinaryOperator<Spot> choice;

  /** For each square, the distance from the cup that a lie must beat to be played from. */
  private final double[] toBeat;

  private final List<Spot> reached = new ArrayList<>();
  private boolean complete = true;
  private Predicate<Shot> allowed = shot -> true;

  /**
   * @param greedy whether the ball nearest to the cup stands for its square, or the first. The
   *     nearest gains the most ground, but may lie hard against what blocks the way
   */
  ShotSearch(LieGrid lieGrid, DistanceMap distances, SolverThreads solverThreads, boolean greedy) {
    choice = greedy ? BinaryOperator.minBy(BY_DISTANCE) : (first, later) -> first;
    this.lieGrid = lieGrid;
    this.distances = distances;
    this.solverThreads = solverThreads;
    toBeat = new double[lieGrid.size()];
    Arrays.fill(toBeat, Double.POSITIVE_INFINITY);
  }

  /** Has it keep to the shots that pass a test. */
  ShotSearch restrictedTo(Predicate<Shot> test) {
    allowed = test;
    return this;
  }

  /**
   * The first spot found in a square that is a goal; {@link ShotSampler#HOLED} stands for the cup.
   */
  Optional<Spot> find(Position start, IntPredicate goal, Limits limits) {
    long mostShots = solverThreads.shots() + limits.shots();
    List<Spot> front = List.of(new Spot(start, lieGrid.squareOf(start), 0, null, null));
    try {
      for (int stroke = 0; stroke < limits.strokes() && !front.isEmpty(); stroke++) {
        if (solverThreads.shots() > mostShots) {
          complete = false;
          break;
        }
        List<Spot> next = new ArrayList<>();
        for (int done = 0; done < front.size(); done += SPOTS_A_LOT) {
          List<Spot> lot = front.subList(done, Math.min(front.size(), done + SPOTS_A_LOT));
          for (Spot spot : playFrom(lot, stroke == 0 ? limits.firstScan() : limits.scan())) {
            if (goal.test(spot.square())) {
              return Optional.of(spot);
            }
            next.add(spot);
          }
        }
        front = keep(next, limits.width());
      }
    } catch (OutOfWorkException spent) {
      complete = false;
    }
    return Optional.empty();
  }

  /** Whether every square that the ball came to, within the strokes allowed, was played from. */
  boolean wasComplete() {
    return complete;
  }

  List<Spot> reached() {
    return reached;
  }

  private List<Spot> keep(List<Spot> spots, int width) {
    Map<Integer, Spot> chosen = new TreeMap<>();
    spots.stream()
        .filter(spot -> spot.square() >= 0)
        .forEach(spot -> chosen.merge(spot.square(), spot, choice));
    complete &= chosen.size() <= width;
    List<Spot> kept = chosen.values().stream().sorted(BY_DISTANCE).limit(width).toList();
    kept.forEach(spot -> toBeat[spot.square()] = spot.toCup() - GAIN * lieGrid.grid.side());
    reached.addAll(kept);
    return kept;
  }

  private List<Spot> playFrom(List<Spot> front, int shots) {
    int copies = (shots - 1) / MOST_SHOTS_A_JOB + 1;
    List<Job> jobs =
        front.stream()
            .flatMap(spot -> Collections.nCopies(copies, new Job(spot, shots / copies)).stream())
            .toList();
    return solverThreads.map(jobs, this::scan).stream().flatMap(List::stream).toList();
  }

  /** One ball in the cup, and one in each square where it is worth playing from. */
  private List<Spot> scan(Job job, ShotSampler sampler, SplittableRandom random) {
    StrokeSpace strokeSpace = sampler.strokeSpace;
    Map<Integer, Spot> found = new HashMap<>();
    Stroke atCup = strokeSpace.atCup(job.from().position().lie());
    int start = random.nextInt(1 << 20);
    sampler.setStart(job.from().position());
    for (int i = 0; i < job.shots(); i++) {
      Stroke stroke = i == 0 ? atCup : strokeSpace.spreadEvenly(start + i);
      int end = sampler.play(stroke.angle(), stroke.speed(), stroke.time());
      Position lie = sampler.next();
      // A route that is shown has no penalty in it.
      boolean moved = end >= 0 && sampler.penalty() == 0;
      double toCup = moved ? distances.toCup(end, lie.lie()) : 0;
      if (end == ShotSampler.HOLED || moved && toCup < toBeat[end]) {
        Spot spot = new Spot(lie, end, toCup, job.from(), stroke);
        Spot rival = found.get(end);
        if ((rival == null || choice.apply(rival, spot) == spot)
            && allowed.test(stroke.from(job.from().position()))) {
          found.put(end, spot);
        }
      }
    }
    return List.copyOf(new TreeMap<>(found).values());
  }
}
