package dev.puttsmith.web;

import dev.puttsmith.game.data.BadDataException;
import dev.puttsmith.game.data.DataBuilder;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.runs.Achievement;
import dev.puttsmith.game.runs.Career;
import dev.puttsmith.game.runs.Gear;
import dev.puttsmith.game.runs.Loadout;
import dev.puttsmith.game.runs.Rulebook;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.game.runs.RunState;
import dev.puttsmith.game.runs.StatisticGoal;
import java.util.List;
import java.util.Optional;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/**
 * The page's interface to a player's career: lists choices and records, and starts or resumes runs.
 */
public final class CareerApi {
  private final Rulebook rules;
  private Career career;

  CareerApi(Rulebook rules) {
    this.rules = rules;
    career = new Career(rules);
  }

  /**
   * Takes up a saved career. False if it cannot be read, and then the career is a new one.
   *
   * @param saved null for a new player
   * @param mentions as for {@link Career#restoreVersion1Awards}
   */
  @JSExport
  public boolean restore(JSObject saved, JSObject mentions) {
    career = new Career(rules);
    try {
      if (JsValueConverter.read(saved).present().isPresent()) {
        career = Career.restore(rules, JsValueConverter.read(saved));
        career.restoreVersion1Awards(JsValueConverter.read(mentions).each(DataReader::text));
      }
      return true;
    } catch (BadDataException damaged) {
      return false;
    }
  }

  @JSExport
  public JSObject save() {
    return JsValueConverter.of(career.save());
  }

  @JSExport
  public JSObject choices() {
    return JsValueConverter.of(
        new DataBuilder()
            .with("run", rules.runs(), this::choice)
            .with("golfer", rules.golfers(), this::choice)
            .with("club", rules.clubs(), this::choice));
  }

  /** The names of a golfer and a club that are open. */
  @JSExport
  public JSObject randomLoadout(int seed) {
    Loadout loadout = career.randomLoadout(seed);
    return JsValueConverter.of(
        new DataBuilder()
            .with("golfer", loadout.golfer(), Gear::name)
            .with("club", loadout.club(), Gear::name));
  }

  @JSExport
  public JSObject records() {
    return JsValueConverter.of(
        new DataBuilder()
            .with("figures", career.figures(), JsRunEncoder::figure)
            .with("achievements", rules.achievements(), this::achievement));
  }

  @JSExport
  public RunApi start(String run, String golfer, String club, int seed) {
    Loadout loadout =
        new Loadout(named(rules.golfers(), golfer), named(rules.clubs(), club), List.of());
    GeneratedHoleCache holeCache = new GeneratedHoleCache();
    return new RunApi(RunState.start(career, holeCache, runNamed(run), loadout, seed), holeCache);
  }

  /** Null if the saved run cannot be read, or is of a run that the game no longer has. */
  @JSExport
  public RunApi resume(JSObject saved) {
    GeneratedHoleCache holeCache = new GeneratedHoleCache();
    try {
      return new RunApi(
          RunState.restore(career, holeCache, JsValueConverter.read(saved)), holeCache);
    } catch (BadDataException damaged) {
      return null;
    }
  }

  /** A hole of a run, as plain data that can leave a worker. */
  @JSExport
  public JSObject generateHole(String run, int seed, int number) {
    return JsValueConverter.of(
        GameCodec.hole(new HoleGenerator(runNamed(run).recipe()).generate(seed, number).hole()));
  }

  /** Such a hole, to look at. */
  @JSExport
  public HolePlayApi standalone(JSObject generated) {
    return HolePlayApi.standalone(GameCodec.hole(JsValueConverter.read(generated)));
  }

  private Run runNamed(String name) {
    return rules.runs().stream().filter(run -> run.name().equals(name)).findFirst().orElseThrow();
  }

  private static Optional<Gear> named(List<Gear> gear, String name) {
    return gear.stream().filter(one -> one.name().equals(name)).findFirst();
  }

  private DataBuilder choice(Run run) {
    return JsRunEncoder.card(run.name(), run.title(), run.description(), run.lines())
        .with("lock", career.unlockRequirement(run), text -> text);
  }

  private DataBuilder choice(Gear gear) {
    return JsRunEncoder.card(gear).with("lock", career.unlockRequirement(gear), text -> text);
  }

  private DataBuilder achievement(Achievement achievement) {
    StatisticGoal goal = achievement.goal();
    return new DataBuilder()
        .with("title", achievement.title())
        .with(
            "description",
            achievement.description().isEmpty() ? goal.sentence() : achievement.description())
        .with("earned", career.hasEarned(achievement))
        .with("progress", career.progressTo(goal));
  }
}
