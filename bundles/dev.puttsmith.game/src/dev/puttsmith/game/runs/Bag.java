package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's health, and all that they carry. */
final class Bag {
  private final int baseHealth;
  private final List<Held> held = new ArrayList<>();
  private Loadout loadout;
  private Dials effects;
  private int mostHealth;
  private int health;
  private boolean revived;

  Bag(Run run, Loadout loadout) {
    baseHealth = run.dials().count(Run.HEALTH);
    this.loadout = loadout;
    loadout.artifacts().forEach(artifact -> held.add(Held.fresh(artifact)));
    repack();
    health = mostHealth();
  }

  Loadout loadout() {
    return loadout;
  }

  List<Held> held() {
    List<Held> shown = new ArrayList<>();
    for (Held one : held) {
      boolean spent = revived && one.artifact().dials().count(Effects.REVIVE) > 0;
      shown.add(new Held(one.artifact(), one.holesLeft(), spent));
    }
    return shown;
  }

  Dials effects() {
    return effects;
  }

  int health() {
    return health;
  }

  int mostHealth() {
    return mostHealth;
  }

  /** Adds health, or takes it, as far as there is room. Returns the change. */
  int change(int wanted) {
    int before = health;
    health = Math.max(0, Math.min(mostHealth(), health + wanted));
    return health - before;
  }

  /** The health to go on with; 0 without the effect, or when it is used up. */
  int revive() {
    int amount = revived ? 0 : effects.count(Effects.REVIVE);
    revived |= amount > 0;
    return amount;
  }

  void returnRevival() {
    revived = false;
  }

  /** A larger store of health comes filled. The wheel never takes the last. */
  void take(Payout payout) {
    int most = mostHealth();
    for (Artifact thing : payout.things()) {
      held.add(Held.fresh(thing));
      repack();
    }
    change(Math.max(1 - health, Math.max(0, mostHealth() - most) + payout.health()));
  }

  /** Counts a hole off all that lasts only for some, and returns what has worn off. */
  List<Artifact> age() {
    List<Artifact> gone = new ArrayList<>();
    for (int i = held.size() - 1; i >= 0; i--) {
      Held one = held.get(i);
      if (one.holesLeft() == 1) {
        gone.add(0, held.remove(i).artifact());
      } else if (one.holesLeft() > 1) {
        held.set(i, new Held(one.artifact(), one.holesLeft() - 1, false));
      }
    }
    if (!gone.isEmpty()) {
      repack();
    }
    return gone;
  }

  boolean holds(Artifact artifact) {
    for (Held one : held) {
      if (one.artifact().name().equals(artifact.name())) {
        return true;
      }
    }
    return false;
  }

  private void repack() {
    loadout = loadout.withArtifacts(held.stream().map(Held::artifact).toList());
    effects = loadout.effects();
    mostHealth = Math.max(1, baseHealth + effects.count(Effects.HEALTH));
    health = Math.min(health, mostHealth);
  }

  Tree save(Rulebook rules) {
    return new Tree()
        .with("health", health)
        .with("revived", revived)
        .with("golfer", loadout.golfer(), it -> SavedReference.of(it, rules.golfers()))
        .with("club", loadout.club(), it -> SavedReference.of(it, rules.clubs()))
        .with(
            "artifacts",
            held,
            it -> SavedReference.of(it.artifact(), rules.artifacts()).with("left", it.holesLeft()));
  }

  static Bag restore(Career career, Run run, Data saved, RunChanges changes) {
    Rulebook rules = career.rulebook();
    Loadout standard = career.standardLoadout();
    Bag bag =
        new Bag(
            run,
            new Loadout(
                changes.gear(saved.get("golfer"), rules.golfers(), standard.golfer()),
                changes.gear(saved.get("club"), rules.clubs(), standard.club()),
                List.of()));
    for (Data one : saved.get("artifacts").items()) {
      Optional<Artifact> artifact = changes.artifact(one, ", so you no longer carry it");
      if (artifact.isPresent()) {
        bag.held.add(new Held(artifact.get(), Saves.count(one.get("left")), false));
      }
    }
    int health = Saves.count(saved.get("health"));
    bag.health = health;
    bag.revived = saved.get("revived").flag();
    bag.repack();
    if (bag.health < health) {
      changes.lines.add("Your health is " + bag.health + ", which is now the most.");
    }
    return bag;
  }
}
