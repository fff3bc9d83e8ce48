package dev.puttsmith.game.runs;

import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EffectsDials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.pieces.HoleRecipe;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.ShotOutcome;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** A small rulebook over one short hole, of par 3. */
final class TestRulebook {
  static final Hole HOLE =
      Hole.of("Short", TileMap.of("...\n.H.\n...\n...\n...\n~S.\n")).withPar(OptionalInt.of(3));
  static final HoleSupplier SUPPLY = (run, seed, number) -> HOLE;
  static final Stroke ACE = new Stroke(0, 4.6, 0);
  static final Stroke TAP = new Stroke(180, 1, 0);
  static final Stroke SPLASH = new Stroke(270, 3, 0);

  static final Artifact BIG_CUP = artifact("Big Cup", false, Dials.NONE.with(EffectsDials.CUP, 2));
  static final Artifact HEART = artifact("Heart", false, Dials.NONE.with(EffectsDials.HEALTH, 5));
  static final Artifact CLOVER =
      artifact("Clover", false, Dials.NONE.with(EffectsDials.LUCK, 0.15));
  static final Artifact MULLIGAN =
      artifact("Mulligan", false, Dials.NONE.with(EffectsDials.REVIVE, 4));
  static final Artifact MUD =
      artifact(
          "Mud", true, Dials.NONE.with(EffectsDials.FRICTION, 1.5).with(ArtifactDials.LASTS, 2));
  static final Gear ROOKIE = new Gear("Rookie", "Rookie", "", Dials.NONE, Optional.empty());
  static final Gear LEFTY = locked("Lucky Lefty", new StatisticGoal(Statistic.WINS, 1));
  static final Gear PUTTER = new Gear("Putter", "Putter", "", Dials.NONE, Optional.empty());
  static final Gear PRECISION =
      locked("Precision Club", new StatisticGoal(Statistic.HOLES_COMPLETED, 1));
  static final Achievement ONE_PUTT =
      new Achievement("OnePutt", "One Putt", "", new StatisticGoal(Statistic.BEST_HOLE, 1));
  static final Run SHORT = run("Short", Optional.empty(), 3, Encounter.Kind.BREAKOUT);
  static final Run LONG = run("Long", Optional.of("Short"), 6, Encounter.Kind.BOSS);
  static final Rulebook RULES =
      new Rulebook(
          List.of(SHORT, LONG),
          List.of(ROOKIE, LEFTY),
          List.of(PUTTER, PRECISION),
          List.of(BIG_CUP, HEART, CLOVER, MULLIGAN, MUD),
          List.of(ONE_PUTT));

  private TestRulebook() {}

  static RunState runState(Run run, int seed, Artifact... artifacts) {
    Career career = new Career(RULES);
    return RunState.start(
        career, SUPPLY, run, career.defaultLoadout().withArtifacts(List.of(artifacts)), seed);
  }

  static Artifact artifact(String title, boolean bad, Dials dials) {
    return new Artifact(title.replace(" ", ""), title, "", bad, dials, Optional.empty());
  }

  /** Aces the hole, spins for health and goes on. */
  static void passHole(RunState runState) {
    runState.countShot(new RunShot(ShotOutcome.HOLED, 0));
    runState.spin(WheelOffer.Choice.HEALTH);
    runState.next();
  }

  private static Gear locked(String title, StatisticGoal goal) {
    return new Gear(title, title, "", Dials.NONE.with(EffectsDials.POWER, 0.9), Optional.of(goal));
  }

  /** With 10 health, and an encounter on its last hole. */
  private static Run run(String name, Optional<String> after, int holes, Encounter.Kind kind) {
    return new Run(
        name,
        name + " Run",
        "",
        after,
        new HoleRecipe(
            List.of(), 3, 3, 16, List.of(), List.of(), false, PhysicsProfile.TOY, 1, Theme.TOY),
        Dials.NONE.with(RunDials.HOLES, holes).with(RunDials.HEALTH, 10),
        List.of(
            new Run.ScheduledEncounter(
                holes, new Encounter("Warden", "Warden", "", kind, Dials.NONE))));
  }
}
