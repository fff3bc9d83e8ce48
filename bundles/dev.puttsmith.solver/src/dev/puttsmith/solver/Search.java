package dev.puttsmith.solver;

import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/**
 * Explores a hole with real shots, a stroke at a time, from the very lies where earlier ones ended.
 * Each square is played from once, by the first ball to get there.
 */
final class Search {
  private static final int MOST_SHOTS_A_JOB = 5_000;

  /** The steps of an additive sequence that fills the cube of angle, speed and time evenly. */
  private static final double ANGLE_STEP = 0.8191725133961645;

  private static final double SPEED_STEP = 0.6710436067037893;
  private static final double TIME_STEP = 0.5497004779019703;

  /** A lie, and the stroke from the one before that led to it. */
  record Spot(Point lie, int square, Spot before, Stroke stroke) {
    Route route() {
      List<Shot> shots = new ArrayList<>();
      for (Spot spot = this; spot.before != null; spot = spot.before) {
        shots.add(spot.stroke.from(spot.before.lie));
      }
      Collections.reverse(shots);
      return new Route(shots.size(), shots);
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

  private final Lies lies;
  private final Distances distances;
  private final Crew crew;
  private final BitSet seen = new BitSet();
  private final List<Spot> reached = new ArrayList<>();
  private boolean complete = true;

  Search(Lies lies, Distances distances, Crew crew) {
    this.lies = lies;
    this.distances = distances;
    this.crew = crew;
  }

  /** The first spot found in a square that is a goal; {@link Range#HOLED} stands for the cup. */
  Optional<Spot> find(Point start, IntPredicate goal, Limits limits) {
    long allowed = crew.shots() + limits.shots();
    List<Spot> front = List.of(new Spot(start, lies.squareOf(start), null, null));
    for (int stroke = 0; stroke < limits.strokes() && !front.isEmpty(); stroke++) {
      if (crew.shots() > allowed) {
        complete = false;
        break;
      }
      List<Spot> next = playFrom(front, stroke == 0 ? limits.firstScan() : limits.scan());
      Optional<Spot> found = next.stream().filter(spot -> goal.test(spot.square())).findFirst();
      if (found.isPresent()) {
        return found;
      }
      front = keep(next, limits.width());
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
    Map<Integer, Spot> firsts = new TreeMap<>();
    spots.stream()
        .filter(spot -> spot.square() >= 0)
        .forEach(spot -> firsts.putIfAbsent(spot.square(), spot));
    complete &= firsts.size() <= width;
    List<Spot> kept =
        firsts.values().stream()
            .sorted(Comparator.comparingDouble(spot -> distances.toCup(spot.square())))
            .limit(width)
            .toList();
    kept.forEach(spot -> seen.set(spot.square()));
    reached.addAll(kept);
    return kept;
  }

  private List<Spot> playFrom(List<Spot> front, int shots) {
    int copies = (shots - 1) / MOST_SHOTS_A_JOB + 1;
    List<Job> jobs =
        front.stream()
            .flatMap(spot -> Collections.nCopies(copies, new Job(spot, shots / copies)).stream())
            .toList();
    return crew.map(jobs, this::scan).stream().flatMap(List::stream).toList();
  }

  /** The first ball into each new square, and into the cup. */
  private List<Spot> scan(Job job, Range range, SplittableRandom random) {
    Choices choices = range.choices;
    BitSet taken = (BitSet) seen.clone();
    boolean holed = false;
    List<Spot> found = new ArrayList<>();
    Stroke atCup = choices.atCup(job.from().lie());
    double start = random.nextInt(1 << 20);
    range.address(job.from().lie());
    for (int i = 0; i < job.shots(); i++) {
      double angle =
          i == 0 ? atCup.angle() : Choices.tidyAngle(360 * fraction((start + i) * ANGLE_STEP));
      double speed =
          i == 0
              ? atCup.speed()
              : choices.tidySpeed(choices.speedAt(fraction((start + i) * SPEED_STEP)));
      double time = Choices.tidyTime(choices.wait * fraction((start + i) * TIME_STEP));
      int end = range.play(angle, speed, time);
      if (end >= 0 ? !taken.get(end) : end == Range.HOLED && !holed) {
        found.add(new Spot(range.lie(), end, job.from(), new Stroke(angle, speed, time)));
        if (end >= 0) {
          taken.set(end);
        } else {
          holed = true;
        }
      }
    }
    return found;
  }

  private static double fraction(double number) {
    return number - Math.floor(number);
  }
}
