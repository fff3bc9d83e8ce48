package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Builds a player's policy, coarse to fine: first a rough plan for every square, outward from the
 * cup, and then ever better ones for the squares that the player really comes to.
 */
final class PolicyBuilder {
  /** Squares planned side by side in the first sweep; they know only those nearer to the cup. */
  private static final int WAVE = 24;

  /** A square that deserves more is planned several times over, which threads can share. */
  private static final int MOST_SHOTS_A_JOB = 12_000;

  private static final int MOST_SHOTS_A_SQUARE = 6 * MOST_SHOTS_A_JOB;
  private static final int LEAST_ENDS = 32;
  private static final int MOST_SPACING = 2;
  private static final double INFINITY = Double.POSITIVE_INFINITY;

  private record Job(int square, int shots) {}

  private final LieGrid lieGrid;
  private final DistanceMap distances;
  private final SolverBudget budget;
  private final SolverThreads solverThreads;
  private final Player player;
  private final StrokePolicy policy;

  private double lastGain;

  PolicyBuilder(
      HoleSurvey survey, SolverThreads solverThreads, Player player, StrokePolicy policy) {
    lieGrid = survey.lieGrid();
    distances = survey.distances();
    budget = survey.budget();
    this.solverThreads = solverThreads;
    this.player = player;
    this.policy = policy;
  }

  void train(DoubleConsumer progress) {
    double steps = budget.sweeps() + budget.refinements();
    sweep(done -> progress.accept(done / steps));
    for (int step = 1; step < steps; step++) {
      progress.accept(step / steps);
      if (step < budget.sweeps()) {
        sweep(done -> {});
      } else {
        refine(policy.visits());
      }
    }
  }

  /** Plans again, from the lies that played rounds came to, and where the plans have failed. */
  void revise(List<Position> played) {
    double before = policy.toGo(lieGrid.tee);
    double[] visits = new double[lieGrid.size()];
    for (Position lie : played) {
      int square = lieGrid.squareOf(lie);
      visits[square]++;
      policy.setRepresentativeLie(square, lie);
    }
    sweep(done -> {});
    refine(visits);
    refine(policy.visits());
    lastGain = before - policy.toGo(lieGrid.tee);
  }

  /** Plans every square again, now that it can learn from all its neighbours; returns the gain. */
  double sweepAgain() {
    double before = policy.toGo(lieGrid.tee);
    sweep(done -> {});
    refine(policy.visits());
    refine(policy.visits());
    return before - policy.toGo(lieGrid.tee);
  }

  /** By how much the last step lowered the prediction. */
  double lastGain() {
    return lastGain;
  }

  /** The same with a multiple of the usual shots. */
  void sweepHarder(int times) {
    sweep(times, done -> {});
    refine(policy.visits());
    refine(policy.visits());
  }

  private void sweep(DoubleConsumer progress) {
    sweep(1, progress);
  }

  private void sweep(int times, DoubleConsumer progress) {
    List<Integer> squares = worthPlanning();
    int shots = (int) Math.min(MOST_SHOTS_A_JOB, times * budget.sweep() / squares.size());
    policy.share(squares);
    for (int done = 0; done < squares.size(); done += WAVE) {
      List<Integer> wave = squares.subList(done, Math.min(done + WAVE, squares.size()));
      plan(wave.stream().map(square -> new Job(square, shots)).toList());
      policy.setUnplannedStrokes(
          wave.stream().mapToDouble(policy::toGo).sorted().toArray()[wave.size() / 2] + 0.5);
      progress.accept((double) done / squares.size());
    }
    policy.updateExpectedStrokes();
  }

  /** Plans the squares again that are visited most. */
  void refine(double[] visits) {
    double before = policy.toGo(lieGrid.tee);
    plan(whereItMatters(visits));
    policy.share(List.of());
    policy.updateExpectedStrokes();
    lastGain = before - policy.toGo(lieGrid.tee);
  }

  /**
   * As many squares as the budget allows, those on the shortest way first, and spaced out where
   * they are too few for the hole; sorted from the cup.
   */
  private List<Integer> worthPlanning() {
    List<Integer> all =
        IntStream.range(0, lieGrid.tee)
            .filter(square -> lieGrid.holdsBall(square) && distances.detour(square) < INFINITY)
            .boxed()
            .sorted(Comparator.comparingDouble(distances::detour))
            .toList();
    long affordable = budget.sweep() / budget.leastShots() - 1;
    List<Integer> chosen = new ArrayList<>(spacedOut(all, affordable));
    chosen.add(lieGrid.tee);
    chosen.sort(Comparator.comparingDouble(distances::toCup));
    return chosen;
  }

  /** Takes the squares in turn, widely spaced, and then fills the gaps while there is room. */
  private Set<Integer> spacedOut(List<Integer> squares, long count) {
    Set<Integer> chosen = new LinkedHashSet<>();
    int widest = (int) Math.min(MOST_SPACING, Math.sqrt((double) squares.size() / count));
    for (int gap = widest; gap >= 0; gap--) {
      BitSet near = new BitSet();
      for (int square : squares) {
        if (chosen.contains(square) || chosen.size() < count && !near.get(square)) {
          chosen.add(square);
          markAround(square, gap, near);
        }
      }
    }
    return chosen;
  }

  private void markAround(int square, int steps, BitSet marks) {
    marks.set(square);
    for (int next : steps > 0 ? lieGrid.neighbours(square) : new int[0]) {
      markAround(next, steps - 1, marks);
    }
  }

  /**
   * Shares a pass among the squares by the root of their visits, which leaves the least error. The
   * share of those that would get too little for a plan goes to the others.
   */
  private List<Job> whereItMatters(double[] visits) {
    List<Integer> squares =
        IntStream.range(0, visits.length)
            .filter(square -> visits[square] > 0 && lieGrid.isPlayable(square))
            .boxed()
            .sorted(Comparator.comparingDouble(square -> -visits[square]))
            .toList();
    double total = 0;
    int count = 0;
    for (; count < squares.size(); count++) {
      double weight = Math.sqrt(visits[squares.get(count)]);
      if (budget.refinement() * weight / (total + weight) < budget.leastShots()) {
        break;
      }
      total += weight;
    }
    List<Job> jobs = new ArrayList<>();
    for (int square : squares.subList(0, count)) {
      double share = budget.refinement() * Math.sqrt(visits[square]) / total;
      int shots = (int) Math.min(MOST_SHOTS_A_SQUARE, share);
      int copies = (shots - 1) / MOST_SHOTS_A_JOB + 1;
      jobs.addAll(Collections.nCopies(copies, new Job(square, shots / copies)));
    }
    jobs.sort(Comparator.comparingInt(job -> -job.shots()));
    return jobs;
  }

  private void plan(List<Job> jobs) {
    Map<Integer, StrokePlan> best = new LinkedHashMap<>();
    for (StrokePlan plan : solverThreads.map(jobs, this::plan)) {
      ExpectedStrokes expected = policy.expectedStrokesFrom(plan.square());
      best.merge(
          plan.square(),
          plan,
          (one, other) -> other.strokes(expected) < one.strokes(expected) ? other : one);
    }
    best.values().forEach(policy::adopt);
  }

  private StrokePlan plan(Job job, ShotSampler sampler, SplittableRandom random) {
    int[] ends = new int[Math.max(LEAST_ENDS, job.shots() / 12)];
    StrokeChooser chooser =
        new StrokeChooser(sampler, player, policy.expectedStrokesFrom(job.square()), random);
    Stroke stroke =
        chooser.choose(
            policy.placeOf(job.square()),
            policy.candidatesFor(job.square(), sampler.strokeSpace),
            job.shots() - ends.length);
    int firstError = ErrorSamples.start(random);
    for (int i = 0; i < ends.length; i++) {
      ends[i] =
          sampler.attempt(player, stroke.angle(), stroke.speed(), stroke.time(), firstError + i);
    }
    return new StrokePlan(job.square(), policy.placeOf(job.square()), stroke, ends);
  }
}
