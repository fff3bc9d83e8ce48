package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.physics.PhysicsConstant;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;

/**
 * Finds one player's score. It plans, plays rounds by the plans, and plans again from where those
 * rounds went, until the played score agrees with the prediction or the work is spent.
 */
final class ScoreEstimator {
  private static final int LEAST_ROUNDS = 20;
  private static final int FIRST_ROUNDS = 6;
  private static final int ROUNDS_A_BATCH = 1000;

  /** More rounds are played until the standard error is this small. */
  private static final double WANTED_ERROR = 0.2;

  /** Plans that have just gained this share of the score may have more to gain. */
  private static final double STILL_GAINING = 0.08;

  /** A prediction above this leaves room for a way that is a par or two shorter. */
  private static final double HIGH_SCORE = 4;

  /** Above this, a light budget has left something to gain. */
  private static final double EASY_SCORE = 2.5;

  /** A sweep that gains fewer strokes is the last. */
  private static final double SWEEP_GAIN = 0.5;

  /** Shares of the work: what is kept for the last rounds, and what the route may take besides. */
  private static final double LAST_ROUNDS_SHARE = 0.25;

  private static final double ROUTE_SHARE = 0.05;

  /** The share that a hole gets besides, if that surely pays for planning all its squares again. */
  private static final double EXTRA_SWEEP_SHARE = 0.2;

  /** Likewise if it would otherwise have too few rounds for a score. */
  private static final double EXTRA_ROUNDS_SHARE = 0.1;

  private static final double PLANNING_PROGRESS = 0.55;

  private final LieGrid lieGrid;
  private final SolverBudget budget;
  private final WorkMeter meter;
  private final Player player;
  private final PolicyBuilder policyBuilder;
  private final StrokePolicy policy;
  private final PolicyEvaluator evaluator;
  private final int strokeLimit;
  private long workARound;

  ScoreEstimator(HoleSurvey survey, SolverThreads solverThreads, Player player, int limit) {
    lieGrid = survey.lieGrid();
    budget = survey.budget();
    meter = solverThreads.meter;
    this.player = player;
    strokeLimit = (int) lieGrid.scene.profile().get(PhysicsConstant.STROKE_LIMIT);
    policy = new StrokePolicy(lieGrid, survey.distances(), limit);
    policyBuilder = new PolicyBuilder(survey, solverThreads, player, policy);
    evaluator = new PolicyEvaluator(lieGrid, policy, player, budget, solverThreads);
  }

  StrokePolicy policy() {
    return policy;
  }

  /** Empty if the work does not suffice for a plan and a few rounds. */
  Optional<PlayerReport> report(long work, DoubleConsumer progress) {
    long lastRounds = (long) (LAST_ROUNDS_SHARE * work);
    meter.allow(work - lastRounds);
    RoundSample sample = new RoundSample();
    RoundSample earlier = sample;
    try {
      long before = meter.spent();
      policyBuilder.train(done -> progress.accept(PLANNING_PROGRESS * done));
      long planning = (meter.spent() - before) / 2;
      if (budget.isLight() && policy.toGo(lieGrid.tee) > EASY_SCORE) {
        policyBuilder.sweepHarder(3);
      }
      // Rounds by rough plans are dear and tell little, so those are bettered first.
      double gain = SWEEP_GAIN;
      long extra = (long) (EXTRA_SWEEP_SHARE * work);
      if (mayHideABetterWay() && meter.left() + extra > 3 * planning / 2) {
        meter.allow(meter.left() + extra);
      }
      while (gain >= SWEEP_GAIN && mayHideABetterWay() && meter.left() > planning) {
        gain = policyBuilder.sweepAgain();
      }
      playUsualRounds(
          sample, done -> progress.accept(PLANNING_PROGRESS + done * (1 - PLANNING_PROGRESS)));
      while (meter.left() > 0) {
        boolean anew = !isBorneOut(sample) && meter.left() > planning;
        if (!anew && hasLevelledOff()) {
          break;
        }
        earlier = sample;
        sample = new RoundSample();
        if (anew) {
          policyBuilder.revise(earlier.lies());
        } else {
          policyBuilder.refine(policy.visits());
        }
        playUsualRounds(sample, done -> {});
      }
    } catch (OutOfWorkException spent) {
      policy.updateExpectedStrokes();
    }
    meter.allow(meter.left() + lastRounds);
    if (policy.hasPlan(lieGrid.tee)) {
      playUntilSure(sample);
      if (Math.max(sample.size(), earlier.size()) < LEAST_ROUNDS) {
        meter.allow((long) (EXTRA_ROUNDS_SHARE * work));
        playUntilSure(sample);
      }
    }
    meter.allow((long) (ROUTE_SHARE * budget.work()));
    return Stream.of(sample, earlier)
        .filter(rounds -> rounds.size() >= LEAST_ROUNDS)
        .findFirst()
        .map(this::reportOf);
  }

  private boolean isBorneOut(RoundSample sample) {
    return !givesUp(sample) && sample.cost().agreesWith(policy.toGo(lieGrid.tee));
  }

  /** Ways that play does not take are never refined, so after a thin sweep they look too bad. */
  private boolean mayHideABetterWay() {
    return budget.sweepsThinly() && policy.toGo(lieGrid.tee) > HIGH_SCORE;
  }

  private boolean hasLevelledOff() {
    return policyBuilder.lastGain() < STILL_GAINING * policy.toGo(lieGrid.tee);
  }

  private static boolean givesUp(RoundSample sample) {
    return sample.givenUp() > PlayerReport.MOST_GIVEN_UP * sample.size();
  }

  private void playUsualRounds(RoundSample sample, DoubleConsumer progress) {
    double decisions = Math.max(0.5, policy.toGo(lieGrid.tee) - 1);
    double affordable = budget.played() / (budget.decision() * decisions);
    int rounds = (int) Math.max(LEAST_ROUNDS, Math.min(budget.mostRounds(), affordable));
    while (sample.size() < rounds) {
      progress.accept((double) sample.size() / rounds);
      playMore(sample, Math.min(ROUNDS_A_BATCH, rounds - sample.size()));
    }
  }

  private void playUntilSure(RoundSample sample) {
    try {
      playUsualRounds(sample, done -> {});
      while (!isSure(sample)) {
        playMore(sample, Math.max(FIRST_ROUNDS, sample.size() / 4));
      }
    } catch (OutOfWorkException spent) {
      // The rounds so far are all that there is to go by.
    }
  }

  /** A batch that runs out of work is lost, so it is kept to what can surely be paid for. */
  private void playMore(RoundSample sample, int wanted) {
    long affordable = workARound == 0 ? FIRST_ROUNDS : meter.left() / workARound / 2;
    int rounds = (int) Math.max(1, Math.min(wanted, affordable));
    long before = meter.spent();
    sample.addAll(evaluator.play(rounds));
    workARound = (meter.spent() - before) / rounds;
  }

  /** Whether more rounds would change neither the score nor whether there is one. */
  private static boolean isSure(RoundSample sample) {
    double allowed = PlayerReport.MOST_GIVEN_UP * sample.size();
    return givesUp(sample)
        ? sample.givenUp() > allowed + 3 * Math.sqrt(allowed)
        : sample.score().isKnownWithin(WANTED_ERROR);
  }

  /**
   * Plans know of no stroke limit, so their prediction is lessened by what the limit saves in play.
   */
  private PlayerReport reportOf(RoundSample played) {
    RoundSample sample = strokeLimit > 0 ? played.limitedTo(strokeLimit) : played;
    MeanScore score = sample.score();
    double saved = played.cost().value() - sample.cost().value();
    return new PlayerReport(
        player,
        policy.toGo(lieGrid.tee) - saved,
        score.value(),
        score.error(),
        sample.scores(),
        sample.givenUp(),
        sample.waterChance(),
        evaluator.intendedRoute(),
        evaluator.heatMap());
  }
}
