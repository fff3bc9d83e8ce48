package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.EncounterDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.Score;
import dev.puttsmith.game.SeededRandom;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.encounters.EncounterInput;
import dev.puttsmith.game.encounters.EncounterState;
import dev.puttsmith.game.encounters.SoundCue;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.ShotOutcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One player's progress through one run, and the rules that advance it. Every rule is applied at
 * once, so a view that is still rolling the ball shows the new state when it is done. The career is
 * kept up to date all along; save both together.
 */
public final class RunState {
  /** Purposes of the seed's streams, apart from those that make the holes. */
  private static final int WHEEL = -1;

  private static final int BOUT = -2;

  /** What a journey is waiting for. */
  public enum Phase {
    /** {@link #play}. */
    PUTTING,
    /** {@link #step} or {@link #finishEncounterAttempt}. */
    ENCOUNTER,
    /** The summary and the offers are shown; {@link #spin}. */
    WHEEL,
    /** The spin is shown; {@link #next} hands over its payout. */
    SPUN,
    WON,
    FAILED
  }

  // What is not private is saved, by RunStateCodec.
  final Career career;
  final PlayerInventory inventory;
  final List<HoleSummary> summaries = new ArrayList<>();
  final List<String> unlocks = new ArrayList<>();
  final List<String> news = new ArrayList<>();
  Phase phase;
  RunStop stop;
  PrizeWheel wheel;
  WheelSpin spin;
  private final HoleSupplier supply;
  private final Run run;
  private final int seed;
  private final RunChanges changes;
  private EncounterState encounterState;

  RunState(
      Career career,
      HoleSupplier supply,
      Run run,
      int seed,
      PlayerInventory inventory,
      RunChanges changes) {
    this.career = career;
    this.supply = supply;
    this.run = run;
    this.seed = seed;
    this.inventory = inventory;
    this.changes = changes;
  }

  /** Sets out from the first tee. It is for the view to offer only what the career has unlocked. */
  public static RunState start(
      Career career, HoleSupplier supply, Run run, Loadout loadout, int seed) {
    RunState runState =
        new RunState(
            career, supply, run, seed, new PlayerInventory(run, loadout), new RunChanges(career));
    runState.record(Statistic.RUNS_PLAYED, 1);
    runState.arriveAt(1);
    return runState;
  }

  /** For a designer: goes straight to a hole, with this health or as much as there is room for. */
  public void jumpTo(int hole, int health) {
    if (hole < 1 || hole > run.holes()) {
      throw new IllegalArgumentException(
          run.title() + " has holes 1 to " + run.holes() + ", and no hole " + hole);
    }
    inventory.change(Math.max(1, health) - inventory.health());
    summaries.removeIf(summary -> summary.hole() >= hole);
    arriveAt(hole);
  }

  public Run run() {
    return run;
  }

  public int seed() {
    return seed;
  }

  public Phase phase() {
    return phase;
  }

  public boolean isOver() {
    return phase == Phase.WON || phase == Phase.FAILED;
  }

  /** The number of the present hole or encounter, counted from 1. */
  public int number() {
    return stop.number;
  }

  public int health() {
    return inventory.health();
  }

  public int mostHealth() {
    return inventory.mostHealth();
  }

  /** The golfer, the club, and the artifacts that are held now. */
  public Loadout loadout() {
    return inventory.loadout();
  }

  /** Artifacts and consequences, in the order in which they came. */
  public List<HeldArtifact> held() {
    return inventory.held();
  }

  /** All effects together. A view scales its ghost line by {@link EffectsDials#GUIDE}. */
  public Dials effects() {
    return inventory.effects();
  }

  /** The present hole under the effects. The supply is first asked when this is needed. */
  public Hole hole() {
    return teed().hole();
  }

  public PhysicsScene scene() {
    return teed().scene();
  }

  /** For the lie and the pickups that are taken. Shots go through {@link #play}. */
  public Round round() {
    return teed().round();
  }

  /** Shots and penalties on the present hole. */
  public int strokes() {
    return stop.strokes;
  }

  /** The health that the next shot costs, if it stays on the course. */
  public int shotCost() {
    return stop.shots < effects().count(EffectsDials.FREE_SHOTS)
        ? 0
        : run.dials().count(RunDials.SHOT_COST);
  }

  public RunShotResult play(Stroke stroke) {
    expect(Phase.PUTTING);
    int spent = teed().spent;
    int restored = stop.restored;
    RunShot runShot = stop.play(stroke);
    pay(runShot);
    List<Round.Turn> turns = round().turns();
    RunShotResult putt =
        new RunShotResult(
            turns.get(turns.size() - 1).result(), stop.spent - spent, stop.restored - restored);
    holeOut(runShot);
    return putt;
  }

  /** Counts a shot that was played elsewhere, without moving the ball. */
  public void countShot(RunShot runShot) {
    expect(Phase.PUTTING);
    pay(runShot);
    holeOut(runShot);
  }

  /** The encounter that stands in the present hole's place. */
  public Optional<Encounter> encounter() {
    return run.encounterAt(stop.number);
  }

  /** The present encounter's play, to draw. It goes on through {@link #step}. */
  public EncounterState encounterState() {
    if (encounterState == null) {
      encounterState =
          encounter().orElseThrow().start(SeededRandom.of(seed, BOUT, stop.number).nextInt());
    }
    return encounterState;
  }

  /** Plays {@link EncounterState#STEP} seconds of the encounter, and returns what can be heard. */
  public List<SoundCue> step(EncounterInput input) {
    expect(Phase.ENCOUNTER);
    List<SoundCue> cues = encounterState().step(input);
    if (cues.contains(SoundCue.HEAL)) {
      gain(1);
    }
    if (cues.contains(SoundCue.HURT)) {
      lose(1);
      failIfSpent();
    }
    if (cues.contains(SoundCue.WON) || cues.contains(SoundCue.LOST)) {
      finishEncounterAttempt(cues.contains(SoundCue.WON));
    }
    return cues;
  }

  /** Ends a try at the encounter. A lost one costs health, and with any left there is another. */
  public void finishEncounterAttempt(boolean won) {
    expect(Phase.ENCOUNTER);
    Encounter encounter = encounter().orElseThrow();
    if (won) {
      gain(encounter.dials().count(EncounterDials.REWARD));
      record(Statistic.ENCOUNTERS_WON, 1);
      finish(Optional.empty());
    } else {
      int damage = encounter.dials().count(EncounterDials.DAMAGE);
      lose(damage);
      failIfSpent();
      if (phase == Phase.ENCOUNTER) {
        encounterState().tryAgain();
        news.add(encounter.title() + " wins this try, and takes " + damage + " health");
      }
    }
  }

  /** The holes and encounters that are finished. */
  public List<HoleSummary> summaries() {
    return List.copyOf(summaries);
  }

  /** The present hole's, once it is finished. */
  public Optional<HoleSummary> summary() {
    return summaries.stream().filter(summary -> summary.hole() == stop.number).findFirst();
  }

  /** The ways to spin the wheel; none outside its phases. */
  public List<WheelOffer> offers() {
    return phase == Phase.WHEEL || phase == Phase.SPUN ? wheel().offers() : List.of();
  }

  public WheelSpin spin(WheelOffer.Choice choice) {
    expect(Phase.WHEEL);
    spin =
        wheel()
            .spin(choice)
            .orElseThrow(() -> new IllegalArgumentException(choice + " is not on offer"));
    phase = Phase.SPUN;
    return spin;
  }

  /** The spin that is being shown. */
  public Optional<WheelSpin> spun() {
    return phase == Phase.SPUN ? Optional.of(spin) : Optional.empty();
  }

  /** Takes the spin's payout, and goes on to the next hole. */
  public void next() {
    expect(Phase.SPUN);
    inventory.expireAfterHole().forEach(gone -> news.add(gone.title() + " has worn off"));
    inventory.take(spin.payout());
    if (spin.payout().artifact().isPresent()) {
      record(Statistic.ARTIFACTS_WON, 1);
    }
    arriveAt(stop.number + 1);
  }

  /** Gives the run up, which counts as a failure. */
  public void abandon() {
    if (!isOver()) {
      phase = Phase.FAILED;
      record(Statistic.FAILURES, 1);
    }
  }

  /** Sentences that the player has not been told yet: unlocks, what wore off, a revival. */
  public List<String> takeMessages() {
    List<String> taken = List.copyOf(news);
    news.clear();
    return taken;
  }

  /** What a results screen shows; before the end, the run so far. */
  public FinishedRunSummary result() {
    return FinishedRunSummary.of(this, unlocks);
  }

  /**
   * Sentences on what updates of the game have done to this run. A change to the present hole is
   * among them once the hole has been asked for. They are saved until they are acknowledged.
   */
  public List<String> changes() {
    return List.copyOf(changes.lines);
  }

  public void acknowledgeChanges() {
    changes.lines.clear();
  }

  public Map<String, Object> save() {
    return RunStateCodec.of(this).members();
  }

  /**
   * Reads what {@link #save} gave, without asking the supply for a hole. The rulebook may have
   * changed since: see {@link #changes}.
   *
   * @param career the one that was saved with it
   * @throws dev.puttsmith.game.data.BadDataException if it is damaged, of a newer version, or of a
   *     run that the rulebook no longer has
   */
  public static RunState restore(Career career, HoleSupplier supply, DataReader saved) {
    return RunStateCodec.read(career, supply, saved);
  }

  private RunStop teed() {
    if (phase == Phase.PUTTING && stop.isOutdated()) {
      restartHole();
    }
    return stop;
  }

  /** For a hole or an encounter that has changed: takes back all that was done on it. */
  void restartHole() {
    int health = inventory.change(Math.max(1 - health(), stop.spent - stop.restored));
    if (stop.revived) {
      inventory.returnRevival();
    }
    String line = "Hole " + stop.number + " has changed, so it starts again.";
    if (stop.strokes > 0) {
      line += " That takes " + NumberPhrases.count(stop.strokes, "stroke") + " off your score.";
    }
    changes.lines.add(health > 0 ? line + " You get back " + health + " health." : line);
    enter(stop.number);
  }

  private void arriveAt(int number) {
    enter(number);
    record(Statistic.FURTHEST_HOLE, number);
  }

  void enter(int number) {
    stop = new RunStop(number, effects(), () -> supply.hole(run, seed, number));
    encounterState = null;
    wheel = null;
    phase = encounter().isPresent() ? Phase.ENCOUNTER : Phase.PUTTING;
  }

  private void pay(RunShot runShot) {
    lose(shotCost());
    if (runShot.pickedUp() > 0) {
      gain(NumberPhrases.rounded(runShot.pickedUp() * effects().get(EffectsDials.PICKUPS)));
    }
    if (runShot.penalty() > 0) {
      lose(
          Math.max(
              0, run.dials().count(RunDials.PENALTY_COST) + effects().count(EffectsDials.PENALTY)));
    }
    stop.shots++;
    stop.strokes += 1 + runShot.penalty();
    if (runShot.outcome() != ShotOutcome.HOLED) {
      failIfSpent();
    }
  }

  /** A ball that drops on the last of the health saves the run. */
  private void holeOut(RunShot runShot) {
    if (runShot.outcome() != ShotOutcome.HOLED) {
      return;
    }
    int under = Math.max(0, stop.par() - stop.strokes);
    int refund =
        NumberPhrases.rounded(stop.par() * run.dials().get(RunDials.REFUND))
            + under * run.dials().count(RunDials.BIRDIE)
            + effects().count(EffectsDials.HEAL);
    gain(Math.max(health() == 0 ? 1 : 0, refund));
    record(Statistic.BEST_HOLE, stop.strokes);
    record(Statistic.UNDER_PAR, under > 0 ? 1 : 0);
    finish(Optional.of(new Score(stop.strokes, stop.par())));
  }

  private void finish(Optional<Score> score) {
    summaries.add(new HoleSummary(stop.number, score, stop.spent, stop.restored));
    record(Statistic.HOLES_COMPLETED, 1);
    phase = Phase.WHEEL;
    if (stop.number == run.holes()) {
      win();
    }
  }

  void win() {
    phase = Phase.WON;
    announce(career.win(run));
    record(Statistic.WINS, 1);
    record(Statistic.FEWEST_PUTTS, totalStrokes());
    record(Statistic.BEST_HEALTH, health());
  }

  int totalStrokes() {
    int strokes = summary().isPresent() ? 0 : stop.strokes;
    for (HoleSummary summary : summaries) {
      strokes += summary.score().map(Score::strokes).orElse(0);
    }
    return strokes;
  }

  private void gain(int health) {
    stop.restored += inventory.change(health);
  }

  private void lose(int health) {
    stop.spent -= inventory.change(-health);
  }

  private void failIfSpent() {
    if (health() == 0) {
      gain(inventory.revive());
      if (health() == 0) {
        abandon();
      } else {
        stop.revived = true;
        news.add("Back from the brink, with " + health() + " health");
      }
    }
  }

  PrizeWheel wheel() {
    if (wheel == null) {
      List<Artifact> stock = new ArrayList<>(career.rulebook().artifacts());
      stock.removeIf(inventory::holds);
      wheel = wheelOf(stock);
    }
    return wheel;
  }

  PrizeWheel wheelOf(List<Artifact> stock) {
    SeededRandom random = SeededRandom.of(seed, WHEEL, stop.number);
    return new PrizeWheel(
        run.dials(), effects().get(EffectsDials.LUCK), stock, random, inventory::limit);
  }

  private void record(Statistic statistic, int value) {
    announce(career.record(statistic, value));
  }

  private void announce(List<String> lines) {
    unlocks.addAll(lines);
    news.addAll(lines);
  }

  private void expect(Phase wanted) {
    if (phase != wanted) {
      throw new IllegalStateException("The run is in phase " + phase + ", not " + wanted);
    }
  }
}
