package dev.puttsmith.solver.balance;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.game.runs.Artifact;
import dev.puttsmith.game.runs.GearEffects;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.solver.RecordedRound;
import dev.puttsmith.solver.RoundSimulator;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Generated holes from all along a run, each with the rounds that were played on it. */
final class BalanceHolePool {
  private static final int ROUNDS = 60;

  /**
   * One hole.
   *
   * @param stage what it was made of
   */
  record Entry(Stage stage, Hole hole, Map<Player, RecordedRoundPool> decks) {}

  private final BalanceCheck balance;
  private final List<Entry> entries = new ArrayList<>();

  /** For each hole's number, the entries that could stand there. */
  private final Map<Integer, List<Entry>> fitting = new HashMap<>();

  BalanceHolePool(BalanceCheck balance, StepProgress steps) {
    this.balance = balance;
    Run run = balance.run();
    List<Integer> holes =
        IntStream.rangeClosed(1, run.holes())
            .filter(number -> run.encounterAt(number).isEmpty())
            .boxed()
            .toList();
    List<Integer> numbers = sample(holes);
    steps.expect(numbers.size() * balance.players().size());
    HoleGenerator generator = new HoleGenerator(run.recipe());
    for (int number : numbers) {
      Hole hole = generator.generate(entries.size() + 1, number).hole();
      entries.add(new Entry(stageOf(number), hole, decksOn(hole, steps)));
    }
    for (int number : holes) {
      fitting.put(
          number, entries.stream().filter(it -> it.stage().equals(stageOf(number))).toList());
    }
  }

  int size() {
    return entries.size();
  }

  /** The hole that a run with this seed meets there. */
  Entry draw(int seed, int number) {
    List<Entry> choices = fitting.get(number);
    return choices.get(SeededRandom.of(seed, number).below(choices.size()));
  }

  /** What an artifact adds to a player's strokes, in the mean over the pool. */
  double strokesOf(Artifact artifact, Player player) {
    return entries.stream()
        .mapToDouble(entry -> entry.decks().get(player).strokesOf(artifact))
        .average()
        .orElse(0);
  }

  /** Spread evenly along the run, and leaving no stage out. */
  private List<Integer> sample(List<Integer> holes) {
    List<Integer> numbers = new ArrayList<>();
    for (int i = 0; i < balance.pool() && !holes.isEmpty(); i++) {
      numbers.add(holes.get(i * holes.size() / balance.pool()));
    }
    for (int number : holes) {
      if (numbers.stream().map(this::stageOf).noneMatch(stageOf(number)::equals)) {
        numbers.add(number);
      }
    }
    return numbers;
  }

  /** Without its numbers, so that stages of the same make share their holes. */
  private Stage stageOf(int number) {
    Stage stage = balance.run().recipe().stageOf(number);
    return new Stage(1, 1, stage.tags(), stage.dials());
  }

  private Map<Player, RecordedRoundPool> decksOn(Hole hole, StepProgress steps) {
    PhysicsProfile bare = physicsWith(List.of());
    RoundSimulator roundSimulator =
        new RoundSimulator(
            hole.withPhysics(bare), balance.threads(), balance.cached(), steps.progress);
    Map<Player, RecordedRoundPool> decks = new HashMap<>();
    for (Player player : balance.players()) {
      Map<String, List<RecordedRound>> changed = new HashMap<>();
      for (Artifact artifact : balance.rulebook().artifacts()) {
        PhysicsProfile physics = physicsWith(List.of(artifact));
        if (!physics.equals(bare)) {
          changed.put(artifact.name(), roundSimulator.playRounds(player, physics, ROUNDS));
        }
      }
      decks.put(
          player, new RecordedRoundPool(roundSimulator.playRounds(player, bare, ROUNDS), changed));
      steps.completeStep();
    }
    return decks;
  }

  private PhysicsProfile physicsWith(List<Artifact> artifacts) {
    return GearEffects.on(
        balance.run().recipe().physics(), balance.loadout().withArtifacts(artifacts).effects());
  }
}
