package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.EncounterDials;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.GearEffects;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.RunShot;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.game.runs.WheelOffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Simulates one player's runs under the game's own rules, with rounds drawn from a pool. */
record RunSimulator(BalanceCheck balance, BalanceHolePool pool, Player player, StepProgress steps) {
  /** The player spins for health with less than this share of it, and else for the artifact. */
  private static final double CAUTION = 0.6;

  private static final int LUCK = -3;
  private static final double TAIL = 0.1;
  private static final double Z95 = 1.96;

  /**
   * One run.
   *
   * @param health after each hole that was finished
   */
  private record SimulatedRun(boolean won, List<Integer> health) {
    int finalHealth() {
      return won ? health.get(health.size() - 1) : 0;
    }
  }

  BalanceReport.PlayerResult simulate() {
    List<SimulatedRun> stories = play(balance.loadout());
    Stream<Artifact> artifacts = balance.rulebook().artifacts().stream();
    double winRate = mean(stories, simulated -> simulated.won() ? 1 : 0);
    return new BalanceReport.PlayerResult(
        player,
        winRate,
        Z95 * Math.sqrt(winRate * (1 - winRate) / stories.size()),
        IntStream.rangeClosed(1, balance.run().holes())
            .mapToObj(hole -> checkpoint(hole, stories))
            .toList(),
        (balance.threads() > 1 ? artifacts.parallel() : artifacts)
            .map(artifact -> impact(artifact, stories))
            .sorted(
                Comparator.comparingDouble(BalanceReport.ArtifactImpact::winRate)
                    .thenComparingDouble(BalanceReport.ArtifactImpact::health)
                    .reversed())
            .toList());
  }

  private static BalanceReport.Checkpoint checkpoint(int hole, List<SimulatedRun> stories) {
    int[] health =
        stories.stream()
            .filter(simulated -> simulated.health().size() >= hole)
            .mapToInt(simulated -> simulated.health().get(hole - 1))
            .sorted()
            .toArray();
    int tail = (int) (health.length * TAIL);
    return new BalanceReport.Checkpoint(
        hole,
        mean(stories, simulated -> simulated.health().size() >= hole - 1 ? 1 : 0),
        mean(stories, simulated -> simulated.health().size() == hole - 1 ? 1 : 0),
        IntStream.of(health).average().orElse(0),
        health.length == 0 ? 0 : health[tail],
        health.length == 0 ? 0 : health[health.length - 1 - tail]);
  }

  private BalanceReport.ArtifactImpact impact(Artifact artifact, List<SimulatedRun> without) {
    Loadout loadout = balance.loadout();
    List<SimulatedRun> with =
        play(
            loadout.withArtifacts(
                Stream.concat(loadout.artifacts().stream(), Stream.of(artifact))
                    .distinct()
                    .toList()));
    ToIntFunction<SimulatedRun> wins = simulated -> simulated.won() ? 1 : 0;
    Dials effects = GearEffects.together(List.of(artifact.dials()));
    return new BalanceReport.ArtifactImpact(
        artifact,
        mean(with, wins) - mean(without, wins),
        mean(with, SimulatedRun::finalHealth) - mean(without, SimulatedRun::finalHealth),
        pool.strokesOf(artifact, player),
        !effects.stated().keySet().equals(Set.of(EffectsDials.GUIDE.keyword())));
  }

  private static double mean(List<SimulatedRun> stories, ToIntFunction<SimulatedRun> value) {
    return stories.stream().mapToInt(value).average().orElseThrow();
  }

  private List<SimulatedRun> play(Loadout loadout) {
    Career career = new Career(balance.rulebook());
    List<SimulatedRun> stories =
        IntStream.rangeClosed(1, balance.runs())
            .mapToObj(
                seed ->
                    tell(
                        RunState.start(
                            career,
                            (run, itsSeed, number) -> pool.draw(itsSeed, number).hole(),
                            balance.run(),
                            loadout,
                            seed)))
            .toList();
    steps.completeStep();
    return stories;
  }

  private SimulatedRun tell(RunState runState) {
    List<Integer> health = new ArrayList<>();
    while (!runState.isOver()) {
      playHole(runState, SeededRandom.of(runState.seed(), LUCK, runState.number()));
      if (runState.phase() != RunState.Phase.FAILED) {
        health.add(runState.health());
      }
      if (runState.phase() == RunState.Phase.WHEEL) {
        runState.spin(choice(runState));
        runState.next();
      }
    }
    return new SimulatedRun(runState.phase() == RunState.Phase.WON, health);
  }

  private void playHole(RunState runState, SeededRandom luck) {
    while (runState.phase() == RunState.Phase.ENCOUNTER) {
      runState.finishEncounterAttempt(
          luck.next() < runState.encounter().orElseThrow().dials().get(EncounterDials.ODDS));
    }
    if (runState.phase() == RunState.Phase.PUTTING) {
      RecordedRoundPool roundPool =
          pool.draw(runState.seed(), runState.number()).decks().get(player);
      for (RunShot runShot : roundPool.draw(runState.loadout().artifacts(), luck)) {
        if (runState.phase() == RunState.Phase.PUTTING) {
          runState.countShot(runShot);
        }
      }
    }
  }

  private static WheelOffer.Choice choice(RunState runState) {
    boolean bold =
        runState.health() >= CAUTION * runState.mostHealth()
            && runState.offers().stream().anyMatch(it -> it.choice() == WheelOffer.Choice.ARTIFACT);
    return bold ? WheelOffer.Choice.ARTIFACT : WheelOffer.Choice.HEALTH;
  }
}
