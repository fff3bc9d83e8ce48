package dev.puttsmith.game.runs;

import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.runs.RunState.Phase;
import java.util.ArrayList;
import java.util.List;

/**
 * Saves a run's state as a JSON tree, and restores it under a rulebook that may have changed in
 * between.
 */
final class RunStateCodec {
  private static final String KIND = "run";

  private RunStateCodec() {}

  static DataBuilder of(RunState runState) {
    Rulebook rules = runState.career.rulebook();
    DataBuilder tree =
        SaveHeader.of(KIND)
            .with("run", SavedReference.of(runState.run(), rules.runs()))
            .with("bosses", bossesOf(runState.run()))
            .with("seed", runState.seed())
            .with("phase", runState.phase)
            .with("player", runState.inventory.save(rules))
            .with("hole", runState.stop.save())
            .with("summaries", runState.summaries, HoleSummary::save)
            .with("unlocks", runState.unlocks, line -> line)
            .with("news", runState.news, line -> line)
            .with("changes", runState.changes(), line -> line);
    if (runState.phase == Phase.ENCOUNTER) {
      tree.with("encounter", runState.encounterState().save());
    }
    if (isAtWheel(runState.phase)) {
      tree.with(
          "prizes", runState.wheel().prizes(), it -> SavedReference.of(it, rules.artifacts()));
    }
    if (runState.phase == Phase.SPUN) {
      tree.with("choice", runState.spin.offer().choice()).with("good", runState.spin.good());
    }
    return tree;
  }

  static RunState read(Career career, HoleSupplier supply, DataReader saved) {
    SaveHeader.check(saved, KIND);
    RunChanges changes = new RunChanges(career);
    for (DataReader line : saved.get("changes").items()) {
      changes.lines.add(line.text());
    }
    Run run = changes.run(saved.get("run"));
    DataReader bosses = saved.get("bosses");
    if (bosses.present().isPresent() && !bosses.text().equals(bossesOf(run))) {
      changes.lines.add("The bosses of " + run.title() + " have changed places.");
    }
    PlayerInventory inventory = PlayerInventory.restore(career, run, saved.get("player"), changes);
    RunState runState =
        new RunState(career, supply, run, saved.get("seed").whole(), inventory, changes);
    runState.summaries.addAll(saved.get("summaries").each(HoleSummary::restore));
    runState.unlocks.addAll(saved.get("unlocks").each(DataReader::text));
    runState.news.addAll(saved.get("news").each(DataReader::text));
    Phase was = saved.get("phase").oneOf(Phase.values());
    if (inventory.health() == 0 && was != Phase.FAILED) {
      throw saved.get("player").get("health").refusal("is 0 in a run that has not failed");
    }
    if (runState.summaries.size() >= run.holes()) {
      finish(runState, was, changes);
    } else {
      runState.enter(saved.get("hole").get("number").wholeWithin(1, run.holes()));
      runState.stop.restore(saved.get("hole"));
      resume(runState, was, saved, changes);
    }
    return runState;
  }

  /** All the holes that the run has are played; if it was not over, it has been shortened. */
  private static void finish(RunState runState, Phase was, RunChanges changes) {
    int holes = runState.run().holes();
    runState.summaries.subList(holes, runState.summaries.size()).clear();
    runState.enter(holes);
    if (was == Phase.WON || was == Phase.FAILED) {
      runState.phase = was;
    } else {
      changes.lines.add("You have finished every hole that the run now has, so it is won.");
      runState.win();
    }
  }

  private static void resume(RunState runState, Phase was, DataReader saved, RunChanges changes) {
    if (was == Phase.PUTTING || was == Phase.ENCOUNTER) {
      if (was != runState.phase
          || was == Phase.ENCOUNTER && !runState.encounterState().restore(saved.get("encounter"))) {
        runState.restartHole();
      }
      return;
    }
    runState.phase = was;
    if (isAtWheel(was)) {
      if (runState.number() == runState.run().holes() || runState.summary().isEmpty()) {
        throw saved.get("phase").refusal("is at the wheel, but there is none after this hole");
      }
      boolean same = restock(runState, saved.get("prizes"), changes);
      if (was == Phase.SPUN) {
        WheelOffer.Choice choice = saved.get("choice").oneOf(WheelOffer.Choice.values());
        WheelSpin spin = runState.wheel().spin(choice).orElse(null);
        DataReader good = saved.get("good");
        if (same && spin != null && (good.present().isEmpty() || good.flag() == spin.good())) {
          runState.spin = spin;
        } else {
          runState.phase = Phase.WHEEL;
          changes.lines.add("The wheel has changed, so you spin again.");
        }
      }
    }
  }

  /** Puts the prizes that the player has seen back on the wheel, and says whether it could. */
  private static boolean restock(RunState runState, DataReader saved, RunChanges changes) {
    if (saved.present().isEmpty()) {
      return true;
    }
    List<Artifact> prizes = new ArrayList<>();
    for (DataReader prize : saved.items()) {
      changes.artifact(prize, ", so it has left the wheel").ifPresent(prizes::add);
    }
    PrizeWheel wheel = runState.wheelOf(prizes);
    boolean whole = wheel.prizes().size() == saved.items().size();
    runState.wheel = whole ? wheel : null;
    return whole;
  }

  private static boolean isAtWheel(Phase phase) {
    return phase == Phase.WHEEL || phase == Phase.SPUN;
  }

  /** The numbers of their holes, such as "9 18". */
  private static String bossesOf(Run run) {
    StringBuilder holes = new StringBuilder();
    for (int hole = 1; hole <= run.holes(); hole++) {
      if (run.encounterAt(hole).isPresent()) {
        holes.append(holes.length() == 0 ? "" : " ").append(hole);
      }
    }
    return holes.toString();
  }
}
