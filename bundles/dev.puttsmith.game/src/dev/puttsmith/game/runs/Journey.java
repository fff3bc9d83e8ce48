package dev.puttsmith.game.runs;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Round;
import dev.puttsmith.game.Score;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.encounters.Bout;
import dev.puttsmith.game.encounters.Controls;
import dev.puttsmith.game.encounters.Cue;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * One player's progress through one run, and the rules that advance it. Every rule is applied at once, so a view that is still rolling
 * the ball shows the new state when it is done. The career is kept up to date all along; save both
 * together.
 */
public final class Journey {
  /** Purposes of the seed's streams, apart from those that make the holes. */
  private static final int WHEEL = -1;

  private static final int BOUT = -2;

  /** What a journey is waiting for. */
  public enum Phase {
    /** {@link #play}. */
    PUTTING,
    /** {@link #step} or {@link #settle}. */
    ENCOUNTER,
    /** The summary and the offers are shown; {@link #spin}. */
    WHEEL,
    /** The spin is shown; {@link #next} hands over its payout. */
    SPUN,
    WON,
    FAILED
  }

  // What is not private is saved, by JourneyData.
  final Career career;
  final Bag bag;
  final List<Summary> summaries = new ArrayList<>();
  final List<String> unlocks = new ArrayList<>();
  final List<String> news = new ArrayList<>();
  Phase phase;
  Leg leg;
  Wheel wheel;
  Spin spin;
  private final HoleSupply supply;
  private final Run run;
  private final int seed;
  private final RunChanges changes;
  private Bout bout;

  Journey(Career career, HoleSupply supply, Run run, int seed, Bag bag, RunChanges changes) {
    this.career = career;
    this.supply = supply;
    this.run = run;
    this.seed = seed;
    this.bag = bag;
    this.changes = changes;
  }

  /** Sets out from the first tee. It is for the view to offer only what the career has unlocked. */
  public static Journey start(
      Career career, HoleSupply supply, Run run, Loadout loadout, int seed) {
    Journey journey =
        new Journey(career, supply, run, seed, new Bag(run, loadout), new RunChanges(career));
    journey.record(Statistic.RUNS_PLAYED, 1);
    journey.arriveAt(1);
    return journey;
  }

  /** For a designer: goes straight to a hole, with this health or as much as there is room for. */
  public void jumpTo(int hole, int health) {
    if (hole < 1 || hole > run.holes()) {
      throw new IllegalArgumentException(
          run.title() + " has holes 1 to " + run.holes() + ", and no hole " + hole);
    }
    bag.change(Math.max(1, health) - bag.health());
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
    return leg.number;
  }

  public int health() {
    return bag.health();
  }

  public int mostHealth() {
    return bag.mostHealth();
  }

  /** The golfer, the club, and the artifacts that are held now. */
  public Loadout loadout() {
    return bag.loadout();
  }

  /** Artifacts and consequences, in the order in which they came. */
  public List<Held> held() {
    return bag.held();
  }

  /** All effects together. A view scales its ghost line by {@link Effects#GUIDE}. */
  public Dials effects() {
    return bag.effects();
  }

  /** The present hole under the effects. The supply is first asked when this is needed. */
  public Hole hole() {
    return teed().hole();
  }

  public Scene scene() {
    return teed().scene();
  }

  /** For the lie and the pickups that are taken. Shots go through {@link #play}. */
  public Round round() {
    return teed().round();
  }

  /** Shots and penalties on the present hole. */
  public int strokes() {
    return leg.strokes;
  }

  /** The health that the next shot costs, if it stays on the course. */
  public int shotCost() {
    return leg.shots < effects().count(Effects.FREE_SHOTS) ? 0 : run.dials().count(Run.SHOT_COST);
  }

  public Putt play(Stroke stroke) {
    expect(Phase.PUTTING);
    int spent = teed().spent;
    int restored = leg.restored;
    Swing swing = leg.play(stroke);
    pay(swing);
    List<Round.Turn> turns = round().turns();
    Putt putt =
        new Putt(turns.get(turns.size() - 1).result(), leg.spent - spent, leg.restored - restored);
    holeOut(swing);
    return putt;
  }

  /** Counts a shot that was played elsewhere, without moving the ball. */
  public void count(Swing swing) {
    expect(Phase.PUTTING);
    pay(swing);
    holeOut(swing);
  }

  /** The encounter that stands in the present hole's place. */
  public Optional<Encounter> encounter() {
    return run.encounterAt(leg.number);
  }

  /** The present encounter's play, to draw. It goes on through {@link #step}. */
  public Bout bout() {
    if (bout == null) {
      bout = encounter().orElseThrow().bout(Chance.of(seed, BOUT, leg.number).nextInt());
    }
    return bout;
  }

  /** Plays {@link Bout#STEP} seconds of the encounter, and returns what can be heard. */
  public List<Cue> step(Controls controls) {
    expect(Phase.ENCOUNTER);
    List<Cue> cues = bout().step(controls);
    if (cues.contains(Cue.HEAL)) {
      gain(1);
    }
    if (cues.contains(Cue.HURT)) {
      lose(1);
      failIfSpent();
    }
    if (cues.contains(Cue.WON) || cues.contains(Cue.LOST)) {
      settle(cues.contains(Cue.WON));
    }
    return cues;
  }

  /** Ends a try at the encounter. A lost one costs health, and with any left there is another. */
  public void settle(boolean won) {
    expect(Phase.ENCOUNTER);
    Encounter encounter = encounter().orElseThrow();
    if (won) {
      gain(encounter.dials().count(Encounter.REWARD));
      record(Statistic.ENCOUNTERS_WON, 1);
      finish(Optional.empty());
    } else {
      int damage = encounter.dials().count(Encounter.DAMAGE);
      lose(damage);
      failIfSpent();
      if (phase == Phase.ENCOUNTER) {
        bout().tryAgain();
        news.add(encounter.title() + " wins this try, and takes " + damage + " health");
      }
    }
  }

  /** The holes and encounters that are finished. */
  public List<Summary> summaries() {
    return List.copyOf(summaries);
  }

  /** The present hole's, once it is finished. */
  public Optional<Summary> summary() {
    return summaries.stream().filter(summary -> summary.hole() == leg.number).findFirst();
  }

  /** The ways to spin the wheel; none outside its phases. */
  public List<Offer> offers() {
    return phase == Phase.WHEEL || phase == Phase.SPUN ? wheel().offers() : List.of();
  }

  public Spin spin(Offer.Choice choice) {
    expect(Phase.WHEEL);
    spin =
        wheel()
            .spin(choice)
            .orElseThrow(() -> new IllegalArgumentException(choice + " is not on offer"));
    phase = Phase.SPUN;
    return spin;
  }

  /** The spin that is being shown. */
  public Optional<Spin> spun() {
    return phase == Phase.SPUN ? Optional.of(spin) : Optional.empty();
  }

  /** Takes the spin's payout, and goes on to the next hole. */
  public void next() {
    expect(Phase.SPUN);
    bag.age().forEach(gone -> news.add(gone.title() + " has worn off"));
    bag.take(spin.payout());
    if (spin.payout().artifact().isPresent()) {
      record(Statistic.ARTIFACTS_WON, 1);
    }
    arriveAt(leg.number + 1);
  }

  /** Gives the run up, which counts as a failure. */
  public void abandon() {
    if (!isOver()) {
      phase = Phase.FAILED;
      record(Statistic.FAILURES, 1);
    }
  }

  /** Sentences that the player has not been told yet: unlocks, what wore off, a revival. */
  public List<String> takeNews() {
    List<String> taken = List.copyOf(news);
    news.clear();
    return taken;
  }

  /** What a results screen shows; before the end, the run so far. */
  public Result result() {
    return Result.of(this, unlocks);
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
    return JourneyData.of(this).members();
  }

  /**
   * Reads what {@link #save} gave, without asking the supply for a hole. The rulebook may have
   * changed since: see {@link #changes}.
   *
   * @param career the one that was saved with it
   * @throws dev.puttsmith.game.data.BadDataException if it is damaged, of a newer version, or of a
   *     run that the rulebook no longer has
   */
  public static Journey restore(Career career, HoleSupply supply, Data saved) {
    return JourneyData.read(career, supply, saved);
  }

  private Leg teed() {
    if (phase == Phase.PUTTING && leg.isOutdated()) {
      restartHole();
    }
    return leg;
  }

  /** For a hole or an encounter that has changed: takes back all that was done on it. */
  void restartHole() {
    int health = bag.change(Math.max(1 - health(), leg.spent - leg.restored));
    if (leg.revived) {
      bag.returnRevival();
    }
    String line = "Hole " + leg.number + " has changed, so it starts again.";
    if (leg.strokes > 0) {
      line += " That takes " + Phrases.count(leg.strokes, "stroke") + " off your score.";
    }
    changes.lines.add(health > 0 ? line + " You get back " + health + " health." : line);
    enter(leg.number);
  }

  private void arriveAt(int number) {
    enter(number);
    record(Statistic.FURTHEST_HOLE, number);
  }

  void enter(int number) {
    leg = new Leg(number, effects(), () -> supply.hole(run, seed, number));
    bout = null;
    wheel = null;
    phase = encounter().isPresent() ? Phase.ENCOUNTER : Phase.PUTTING;
  }

  private void pay(Swing swing) {
    lose(shotCost());
    if (swing.pickedUp() > 0) {
      gain(Phrases.rounded(swing.pickedUp() * effects().get(Effects.PICKUPS)));
    }
    if (swing.outcome().penalty() > 0) {
      lose(Math.max(0, run.dials().count(Run.PENALTY_COST) + effects().count(Effects.PENALTY)));
    }
    leg.shots++;
    leg.strokes += 1 + swing.outcome().penalty();
    if (swing.outcome() != Outcome.HOLED) {
      failIfSpent();
    }
  }

  /** A ball that drops on the last of the health saves the run. */
  private void holeOut(Swing swing) {
    if (swing.outcome() != Outcome.HOLED) {
      return;
    }
    int under = Math.max(0, leg.par() - leg.strokes);
    int refund =
        Phrases.rounded(leg.par() * run.dials().get(Run.REFUND))
            + under * run.dials().count(Run.BIRDIE)
            + effects().count(Effects.HEAL);
    gain(Math.max(health() == 0 ? 1 : 0, refund));
    record(Statistic.BEST_HOLE, leg.strokes);
    record(Statistic.UNDER_PAR, under > 0 ? 1 : 0);
    finish(Optional.of(new Score(leg.strokes, leg.par())));
  }

  private void finish(Optional<Score> score) {
    summaries.add(new Summary(leg.number, score, leg.spent, leg.restored));
    record(Statistic.HOLES_COMPLETED, 1);
    phase = Phase.WHEEL;
    if (leg.number == run.holes()) {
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
    int strokes = summary().isPresent() ? 0 : leg.strokes;
    for (Summary summary : summaries) {
      strokes += summary.score().map(Score::strokes).orElse(0);
    }
    return strokes;
  }

  private void gain(int health) {
    leg.restored += bag.change(health);
  }

  private void lose(int health) {
    leg.spent -= bag.change(-health);
  }

  private void failIfSpent() {
    if (health() == 0) {
      gain(bag.revive());
      if (health() == 0) {
        abandon();
      } else {
        leg.revived = true;
        news.add("Back from the brink, with " + health() + " health");
      }
    }
  }

  Wheel wheel() {
    if (wheel == null) {
      List<Artifact> stock = new ArrayList<>(career.rulebook().artifacts());
      stock.removeIf(bag::holds);
      wheel = wheelOf(stock);
    }
    return wheel;
  }

  Wheel wheelOf(List<Artifact> stock) {
    Chance chance = Chance.of(seed, WHEEL, leg.number);
    return new Wheel(run.dials(), effects().get(Effects.LUCK), stock, chance);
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
