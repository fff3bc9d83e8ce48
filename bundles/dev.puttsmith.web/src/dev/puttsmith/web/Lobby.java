package dev.puttsmith.web;

import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.GameData;
import dev.puttsmith.game.data.Tree;
import dev.puttsmith.game.pieces.Generator;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Goal;
import dev.puttsmith.game.runs.Journey;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The page's interface to a player's career: lists choices and records, and starts or resumes runs. */
public final class Lobby {
  private final Rulebook rules;
  private Career career;

  Lobby(Rulebook rules) {
    this.rules = rules;
    career = new Career(rules);
  }

  /**
   * Takes up a saved career. False if it cannot be read, and then the career is a new one.
   *
   * @param saved null for a new player
   * @param mentions as for {@link Career#recall}
   */
  @JSExport
  public boolean restore(JSObject saved, JSObject mentions) {
    career = new Career(rules);
    try {
      if (Json.read(saved).present().isPresent()) {
        career = Career.restore(rules, Json.read(saved));
        career.recall(Json.read(mentions).each(Data::text));
      }
      return true;
    } catch (BadDataException damaged) {
      return false;
    }
  }

  @JSExport
  public JSObject save() {
    return Json.of(career.save());
  }

  @JSExport
  public JSObject choices() {
    return Json.of(
        new Tree()
            .with("run", rules.runs(), this::choice)
            .with("golfer", rules.golfers(), this::choice)
            .with("club", rules.clubs(), this::choice));
  }

  /** The names of a golfer and a club that are open. */
  @JSExport
  public JSObject draw(int seed) {
    Loadout loadout = career.randomLoadout(seed);
    return Json.of(
        new Tree()
            .with("golfer", loadout.golfer(), Gear::name)
            .with("club", loadout.club(), Gear::name));
  }

  @JSExport
  public JSObject records() {
    return Json.of(
        new Tree()
            .with("figures", career.figures(), Notes::figure)
            .with("achievements", rules.achievements(), this::achievement));
  }

  @JSExport
  public Outing start(String run, String golfer, String club, int seed) {
    Loadout loadout =
        new Loadout(named(rules.golfers(), golfer), named(rules.clubs(), club), List.of());
    Pantry pantry = new Pantry();
    return new Outing(Journey.start(career, pantry, runNamed(run), loadout, seed), pantry);
  }

  /** Null if the saved run cannot be read, or is of a run that the game no longer has. */
  @JSExport
  public Outing resume(JSObject saved) {
    Pantry pantry = new Pantry();
    try {
      return new Outing(Journey.restore(career, pantry, Json.read(saved)), pantry);
    } catch (BadDataException damaged) {
      return null;
    }
  }

  /** A hole of a run, as plain data that can leave a worker. */
  @JSExport
  public JSObject bake(String run, int seed, int number) {
    return Json.of(
        GameData.hole(new Generator(runNamed(run).recipe()).generate(seed, number).hole()));
  }

  /** Such a hole, to look at. */
  @JSExport
  public Green show(JSObject baked) {
    return Green.alone(GameData.hole(Json.read(baked)));
  }

  private Run runNamed(String name) {
    return rules.runs().stream().filter(run -> run.name().equals(name)).findFirst().orElseThrow();
  }

  private static Optional<Gear> named(List<Gear> gear, String name) {
    return gear.stream().filter(one -> one.name().equals(name)).findFirst();
  }

  private Tree choice(Run run) {
    return Notes.card(run.name(), run.title(), run.description(), run.lines())
        .with("lock", career.lockOn(run), text -> text);
  }

  private Tree choice(Gear gear) {
    return Notes.card(gear).with("lock", career.lockOn(gear), text -> text);
  }

  private Tree achievement(Achievement achievement) {
    Goal goal = achievement.goal();
    return new Tree()
        .with("title", achievement.title())
        .with(
            "description",
            achievement.description().isEmpty() ? goal.sentence() : achievement.description())
        .with("earned", career.hasEarned(achievement))
        .with("progress", career.progressTo(goal));
  }
}
