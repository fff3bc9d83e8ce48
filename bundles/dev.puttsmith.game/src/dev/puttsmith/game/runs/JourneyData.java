package dev.puttsmith.game.runs;

import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.runs.Journey.Phase;
import java.util.ArrayList;
import java.util.List;

/** Saves a run's state as a JSON tree, and restores it under a rulebook that may have changed in between. */
final class JourneyData {
  private static final String KIND = "run";

  private JourneyData() {}

  static Tree of(Journey journey) {
    Rulebook rules = journey.career.rulebook();
    Tree tree =
        Saves.of(KIND)
            .with("run", SavedReference.of(journey.run(), rules.runs()))
            .with("bosses", bossesOf(journey.run()))
            .with("seed", journey.seed())
            .with("phase", journey.phase)
            .with("player", journey.bag.save(rules))
            .with("hole", journey.leg.save())
            .with("summaries", journey.summaries, Summary::save)
            .with("unlocks", journey.unlocks, line -> line)
            .with("news", journey.news, line -> line)
            .with("changes", journey.changes(), line -> line);
    if (journey.phase == Phase.ENCOUNTER) {
      tree.with("encounter", journey.bout().save());
    }
    if (isAtWheel(journey.phase)) {
      tree.with("prizes", journey.wheel().prizes(), it -> SavedReference.of(it, rules.artifacts()));
    }
    if (journey.phase == Phase.SPUN) {
      tree.with("choice", journey.spin.offer().choice()).with("good", journey.spin.good());
    }
    return tree;
  }

  static Journey read(Career career, HoleSupply supply, Data saved) {
    Saves.check(saved, KIND);
    RunChanges changes = new RunChanges(career);
    for (Data line : saved.get("changes").items()) {
      changes.lines.add(line.text());
    }
    Run run = changes.run(saved.get("run"));
    Data bosses = saved.get("bosses");
    if (bosses.present().isPresent() && !bosses.text().equals(bossesOf(run))) {
      changes.lines.add("The bosses of " + run.title() + " have changed places.");
    }
    Bag bag = Bag.restore(career, run, saved.get("player"), changes);
    Journey journey = new Journey(career, supply, run, saved.get("seed").whole(), bag, changes);
    journey.summaries.addAll(saved.get("summaries").each(Summary::restore));
    journey.unlocks.addAll(saved.get("unlocks").each(Data::text));
    journey.news.addAll(saved.get("news").each(Data::text));
    Phase was = saved.get("phase").oneOf(Phase.values());
    if (bag.health() == 0 && was != Phase.FAILED) {
      throw saved.get("player").get("health").refusal("is 0 in a run that has not failed");
    }
    if (journey.summaries.size() >= run.holes()) {
      finish(journey, was, changes);
    } else {
      journey.enter(saved.get("hole").get("number").wholeWithin(1, run.holes()));
      journey.leg.restore(saved.get("hole"));
      resume(journey, was, saved, changes);
    }
    return journey;
  }

  /** All the holes that the run has are played; if it was not over, it has been shortened. */
  private static void finish(Journey journey, Phase was, RunChanges changes) {
    int holes = journey.run().holes();
    journey.summaries.subList(holes, journey.summaries.size()).clear();
    journey.enter(holes);
    if (was == Phase.WON || was == Phase.FAILED) {
      journey.phase = was;
    } else {
      changes.lines.add("You have finished every hole that the run now has, so it is won.");
      journey.win();
    }
  }

  private static void resume(Journey journey, Phase was, Data saved, RunChanges changes) {
    if (was == Phase.PUTTING || was == Phase.ENCOUNTER) {
      if (was != journey.phase
          || was == Phase.ENCOUNTER && !journey.bout().restore(saved.get("encounter"))) {
        journey.restartHole();
      }
      return;
    }
    journey.phase = was;
    if (isAtWheel(was)) {
      if (journey.number() == journey.run().holes() || journey.summary().isEmpty()) {
        throw saved.get("phase").refusal("is at the wheel, but there is none after this hole");
      }
      boolean same = restock(journey, saved.get("prizes"), changes);
      if (was == Phase.SPUN) {
        Offer.Choice choice = saved.get("choice").oneOf(Offer.Choice.values());
        Spin spin = journey.wheel().spin(choice).orElse(null);
        Data good = saved.get("good");
        if (same && spin != null && (good.present().isEmpty() || good.flag() == spin.good())) {
          journey.spin = spin;
        } else {
          journey.phase = Phase.WHEEL;
          changes.lines.add("The wheel has changed, so you spin again.");
        }
      }
    }
  }

  /** Puts the prizes that the player has seen back on the wheel, and says whether it could. */
  private static boolean restock(Journey journey, Data saved, RunChanges changes) {
    if (saved.present().isEmpty()) {
      return true;
    }
    List<Artifact> prizes = new ArrayList<>();
    for (Data prize : saved.items()) {
      changes.artifact(prize, ", so it has left the wheel").ifPresent(prizes::add);
    }
    Wheel wheel = journey.wheelOf(prizes);
    boolean whole = wheel.prizes().size() == saved.items().size();
    journey.wheel = whole ? wheel : null;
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
