package dev.puttsmith.solver;

import dev.puttsmith.game.Player;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.Position;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * Picks a player's stroke from one lie, allowing for their errors. Each pass samples the remaining
 * candidates, improves them and drops the worst, so later passes can afford more samples.
 */
record StrokeChooser(
    ShotSampler sampler, Player player, ExpectedStrokes expected, SplittableRandom random) {
  private static final int HEATS = 6;
  private static final int TRIGGERS = 2;
  private static final int LEAST_ATTEMPTS = 5;
  private static final double SCAN_SHARE = 0.4;
  private static final double FIRST_STRIDE = 2;
  private static final double LAST_STRIDE = 0.8;

  /** A putt that drops this often in a row needs no more thought. */
  private static final int SURE = 48;

  /** A lie that looks this many strokes worse than its square gets this many times the thought. */
  private static final double DISAPPOINTING = 0.35;

  private static final int SECOND_THOUGHTS = 5;

  private static final double SECONDS_A_TRY = 0.25;

  /** Looks all round, and at the ideas that it is given. */
  Stroke choose(Position lie, List<Stroke> ideas, int shots) {
    return sureThing(lie, Math.max(SURE, shots / 30))
        .orElseGet(() -> lookAround(lie, ideas, shots));
  }

  /** Looks at the cup and at the ideas that it is given; all round only if they fall short. */
  Stroke adapt(Position lie, List<Stroke> ideas, int shots) {
    return sureThing(lie, SURE)
        .orElseGet(
            () -> {
              StrokeCandidate best = race(lie, ideas, shots);
              boolean asPlanned = 1 + best.cost < expected.here() + DISAPPOINTING;
              return asPlanned
                  ? strokeOf(best)
                  : lookAround(lie, List.of(strokeOf(best)), SECOND_THOUGHTS * shots);
            });
  }

  private Stroke lookAround(Position lie, List<Stroke> ideas, int shots) {
    int scanned = (int) (shots * SCAN_SHARE);
    List<Stroke> field = new ArrayList<>(ideas);
    sampler
        .strokeSpace
        .triggersNear(lie.lie(), TRIGGERS)
        .forEach(trigger -> field.add(sampler.strokeSpace.at(lie.lie(), trigger)));
    field.addAll(
        new ShotScan(sampler, player, expected, scanned, random)
            .promising(player, (int) Math.sqrt(scanned / 8.0)));
    return strokeOf(race(lie, field, shots - scanned));
  }

  private Stroke strokeOf(StrokeCandidate candidate) {
    return sampler.strokeSpace.tidy(candidate.angle, candidate.speed, candidate.time);
  }

  private Optional<Stroke> sureThing(Position lie, int attempts) {
    sampler.setStart(lie);
    Stroke putt = sampler.strokeSpace.atCup(lie.lie());
    int first = ErrorSamples.start(random);
    for (int error = first; error < first + attempts; error++) {
      if (sampler.attempt(player, putt.angle(), putt.speed(), putt.time(), error)
          != ShotSampler.HOLED) {
        return Optional.empty();
      }
    }
    return Optional.of(putt);
  }

  private StrokeCandidate race(Position lie, List<Stroke> ideas, int shots) {
    List<StrokeCandidate> field = new ArrayList<>();
    field.add(retimed(new StrokeCandidate(sampler.strokeSpace.atCup(lie.lie())), shots));
    ideas.forEach(idea -> field.add(new StrokeCandidate(idea)));
    int starters = field.size();
    for (int heat = 0; heat < HEATS; heat++) {
      double progress = heat / (HEATS - 1.0);
      int attempts =
          Math.min(
              ErrorSamples.LONGEST_RUN, Math.max(LEAST_ATTEMPTS, shots / HEATS / field.size()));
      // All meet the same errors, so that luck falls out of the comparison.
      int firstError = ErrorSamples.start(random);
      for (StrokeCandidate candidate : field) {
        candidate.evaluateAndImprove(
            sampler,
            player,
            expected,
            firstError,
            attempts,
            FIRST_STRIDE + progress * (LAST_STRIDE - FIRST_STRIDE));
      }
      field.sort(Comparator.comparingDouble(candidate -> candidate.cost));
      int staying =
          (int) Math.round(StrictMath.pow(starters, Math.max(0, 1 - (heat + 1.0) / (HEATS - 1))));
      field.subList(Math.min(staying, field.size()), field.size()).clear();
      if (sampler.strokeSpace.wait > 0 && (heat == 0 || heat == 2)) {
        field.add(retimed(field.get(0), shots));
      }
    }
    return field.get(0);
  }

  /** The same aim and speed, in the middle of the best three tries in a row over the whole wait. */
  private StrokeCandidate retimed(StrokeCandidate candidate, int shots) {
    double wait = sampler.strokeSpace.wait;
    int tries = (int) Math.min(wait / SECONDS_A_TRY, shots / 20.0);
    double start = random.nextDouble();
    int firstError = ErrorSamples.start(random);
    double bestTime = candidate.time;
    double lowest = Double.POSITIVE_INFINITY;
    double last = lowest;
    double beforeLast = lowest;
    for (int i = 0; i < tries + 2 && tries > 0; i++) {
      double cost =
          expected.after(
              sampler.attempt(
                  player,
                  candidate.angle,
                  candidate.speed,
                  (start + i) * wait / tries,
                  firstError + i));
      if (cost + last + beforeLast < lowest) {
        lowest = cost + last + beforeLast;
        bestTime = (start + i - 1) * wait / tries;
      }
      beforeLast = last;
      last = cost;
    }
    return new StrokeCandidate(new Stroke(candidate.angle, candidate.speed, bestTime));
  }
}
