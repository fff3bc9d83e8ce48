package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.DoubleConsumer;
import java.util.stream.IntStream;

/**
 * Works out a player's policy, coarse to fine: first a rough plan for every square, outward from
 * the cup, and then ever better ones for the squares that the player really comes to.
 */
final class Coach {
  /** Squares planned side by side in the first sweep; they know only those nearer to the cup. */
  private static final int WAVE = 24;

  /** A square that deserves more is planned several times over, which threads can share. */
  private static final int MOST_SHOTS_A_JOB = 12_000;

  private static final int MOST_SHOTS_A_SQUARE = 6 * MOST_SHOTS_A_JOB;
  private static final int LEAST_ENDS = 32;

  private record Job(int square, int shots) {}

  private final Lies lies;
  private final Distances distances;
  private final Budget budget;
  private final Crew crew;
  private final Player player;
  private final Policy policy;

  Coach(Lies lies, Distances distances, Budget budget, Crew crew, Player player, int limit) {
    this.lies = lies;
    this.distances = distances;
    this.budget = budget;
    this.crew = crew;
    this.player = player;
    policy = new Policy(lies, distances, limit);
  }

  Policy train(DoubleConsumer progress) {
    List<Integer> squares = worthPlanning();
    int shots = (int) Math.min(MOST_SHOTS_A_JOB, budget.sweep() / squares.size());
    double steps = budget.sweeps() + budget.refinements();
    for (int done = 0; done < squares.size(); done += WAVE) {
      List<Integer> wave = squares.subList(done, Math.min(done + WAVE, squares.size()));
      plan(wave.stream().map(square -> new Job(square, shots)).toList());
      policy.guess(
          wave.stream().mapToDouble(policy::toGo).sorted().toArray()[wave.size() / 2] + 0.5);
      progress.accept(done / (squares.size() * steps));
    }
    policy.estimateTheRest(distances);
    policy.settle();
    for (int step = 1; step < steps; step++) {
      progress.accept(step / steps);
      plan(
          step < budget.sweeps()
              ? squares.stream().map(square -> new Job(square, shots)).toList()
              : whereItMatters());
      policy.settle();
    }
    return policy;
  }

  /** As many squares as the budget allows, those on the shortest way first; sorted from the cup. */
  private List<Integer> worthPlanning() {
    return IntStream.range(0, lies.size())
        .filter(
            square -> lies.holdsBall(square) && distances.detour(square) < Double.POSITIVE_INFINITY)
        .boxed()
        .sorted(
            Comparator.comparingDouble(
                square -> square == lies.tee ? -1 : distances.detour(square)))
        .limit(budget.sweep() / Budget.LEAST_SHOTS_A_SQUARE)
        .sorted(Comparator.comparingDouble(distances::toCup))
        .toList();
  }

  /** Shares a pass among the squares by the root of their visits, which leaves the least error. */
  private List<Job> whereItMatters() {
    double[] weights = Arrays.stream(policy.visits()).map(Math::sqrt).toArray();
    double total = Arrays.stream(weights).sum();
    List<Job> jobs = new ArrayList<>();
    for (int square = 0; square < weights.length; square++) {
      int shots =
          (int) Math.min(MOST_SHOTS_A_SQUARE, budget.refinement() * weights[square] / total);
      if (shots >= Budget.LEAST_SHOTS_A_SQUARE && lies.isPlayable(square)) {
        int copies = (shots - 1) / MOST_SHOTS_A_JOB + 1;
        jobs.addAll(Collections.nCopies(copies, new Job(square, shots / copies)));
      }
    }
    jobs.sort(Comparator.comparingInt(job -> -job.shots()));
    return jobs;
  }

  private void plan(List<Job> jobs) {
    Map<Integer, Plan> best = new LinkedHashMap<>();
    for (Plan plan : crew.map(jobs, this::plan)) {
      Outlook outlook = policy.outlookFrom(plan.square());
      best.merge(
          plan.square(),
          plan,
          (one, other) -> other.strokes(outlook) < one.strokes(outlook) ? other : one);
    }
    best.values().forEach(policy::adopt);
  }

  private Plan plan(Job job, Range range, SplittableRandom random) {
    int[] ends = new int[Math.max(LEAST_ENDS, job.shots() / 12)];
    Caddie caddie = new Caddie(range, player, policy.outlookFrom(job.square()), random);
    Stroke stroke =
        caddie.choose(
            lies.placeOf(job.square()),
            policy.ideasFor(job.square(), range.choices),
            job.shots() - ends.length);
    int firstError = Errors.start(random);
    for (int i = 0; i < ends.length; i++) {
      ends[i] =
          range.attempt(player, stroke.angle(), stroke.speed(), stroke.time(), firstError + i);
    }
    return new Plan(job.square(), stroke, ends);
  }
}
