package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A player's health, and all that they carry. */
final class PlayerInventory {
  private final int baseHealth;
  private final List<HeldArtifact> held = new ArrayList<>();
  private Loadout loadout;
  private Dials effects;
  private int mostHealth;
  private int health;
  private boolean revived;

  PlayerInventory(Run run, Loadout loadout) {
    baseHealth = run.dials().count(RunDials.HEALTH);
    this.loadout = loadout;
    loadout.artifacts().forEach(artifact -> held.add(HeldArtifact.fresh(artifact)));
    repack();
    health = mostHealth();
  }

  private PlayerInventory(PlayerInventory other) {
    baseHealth = other.baseHealth;
    held.addAll(other.held);
    loadout = other.loadout;
    effects = other.effects;
    mostHealth = other.mostHealth;
    health = other.health;
  }

  Loadout loadout() {
    return loadout;
  }

  List<HeldArtifact> held() {
    List<HeldArtifact> shown = new ArrayList<>();
    for (HeldArtifact one : held) {
      boolean spent = revived && one.artifact().dials().count(EffectsDials.REVIVE) > 0;
      shown.add(new HeldArtifact(one.artifact(), one.holesLeft(), spent));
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
    int amount = revived ? 0 : effects.count(EffectsDials.REVIVE);
    revived |= amount > 0;
    return amount;
  }

  void returnRevival() {
    revived = false;
  }

  /** A larger store of health comes filled. The wheel never takes the last. */
  void take(WheelPayout payout) {
    int most = mostHealth();
    for (Artifact thing : payout.things()) {
      held.add(HeldArtifact.fresh(thing));
      repack();
    }
    change(Math.max(1 - health, Math.max(0, mostHealth() - most) + payout.health()));
  }

  /** Counts a hole off all that lasts only for some, and returns what has worn off. */
  List<Artifact> expireAfterHole() {
    List<Artifact> gone = new ArrayList<>();
    for (int i = held.size() - 1; i >= 0; i--) {
      HeldArtifact one = held.get(i);
      if (one.holesLeft() == 1) {
        gone.add(0, held.remove(i).artifact());
      } else if (one.holesLeft() > 1) {
        held.set(i, new HeldArtifact(one.artifact(), one.holesLeft() - 1, false));
      }
    }
    if (!gone.isEmpty()) {
      repack();
    }
    return gone;
  }

  boolean holds(Artifact artifact) {
    for (HeldArtifact one : held) {
      if (one.artifact().name().equals(artifact.name())) {
        return true;
      }
    }
    return false;
  }

  private void repack() {
    loadout = loadout.withArtifacts(held.stream().map(HeldArtifact::artifact).toList());
    effects = loadout.effects();
    mostHealth = Math.max(1, baseHealth + effects.count(EffectsDials.HEALTH));
    health = Math.min(health, mostHealth);
  }

  DataBuilder save(Rulebook rules) {
    return new DataBuilder()
        .with("health", health)
        .with("revived", revived)
        .with("golfer", loadout.golfer(), it -> SavedReference.of(it, rules.golfers()))
        .with("club", loadout.club(), it -> SavedReference.of(it, rules.clubs()))
        .with(
            "artifacts",
            held,
            it -> SavedReference.of(it.artifact(), rules.artifacts()).with("left", it.holesLeft()));
  }

  static PlayerInventory restore(Career career, Run run, DataReader saved, RunChanges changes) {
    Rulebook rules = career.rulebook();
    Loadout standard = career.defaultLoadout();
    PlayerInventory inventory =
        new PlayerInventory(
            run,
            new Loadout(
                changes.gear(saved.get("golfer"), rules.golfers(), standard.golfer()),
                changes.gear(saved.get("club"), rules.clubs(), standard.club()),
                List.of()));
    for (DataReader one : saved.get("artifacts").items()) {
      Optional<Artifact> artifact = changes.artifact(one, ", so you no longer carry it");
      if (artifact.isPresent()) {
        inventory.held.add(
            new HeldArtifact(artifact.get(), SaveHeader.count(one.get("left")), false));
      }
    }
    int health = SaveHeader.count(saved.get("health"));
    inventory.health = health;
    inventory.revived = saved.get("revived").flag();
    inventory.repack();
    if (inventory.health < health) {
      changes.lines.add("Your health is " + inventory.health + ", which is now the most.");
    }
    return inventory;
  }

  /** The payout with as much of its health as would really be gained or lost after this hole. */
  WheelPayout limit(WheelPayout payout) {
    WheelPayout things = new WheelPayout(0, payout.artifact(), payout.consequence());
    return payout.health() == 0
        ? payout
        : new WheelPayout(
            healthAfter(payout) - healthAfter(things), payout.artifact(), payout.consequence());
  }

  private int healthAfter(WheelPayout payout) {
    PlayerInventory trial = new PlayerInventory(this);
    trial.expireAfterHole();
    trial.take(payout);
    return trial.health;
  }
}
