package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.pieces.HoleRecipe;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A row of generated holes, played on one store of health.
 *
 * @param after the name of the run that must be won first
 */
public record Run(
    String name,
    String title,
    String description,
    Optional<String> after,
    HoleRecipe recipe,
    Dials dials,
    List<ScheduledEncounter> meetings)
    implements RulebookEntry {
  public static final Dial HOLES =
      new Dial("holes", Dial.Kind.COUNT, 1, 99, 9, "How many holes it has");
  public static final Dial HEALTH =
      new Dial("health", Dial.Kind.COUNT, 1, 1000, 20, "Health at the start, and at most");
  public static final Dial SHOT_COST =
      new Dial("shotCost", Dial.Kind.COUNT, 1, 100, 1, "The health that a shot costs");
  public static final Dial PENALTY_COST =
      new Dial(
          "penaltyCost",
          Dial.Kind.COUNT,
          0,
          100,
          1,
          "The further health that a ball in water or out of bounds costs");
  public static final Dial REFUND =
      new Dial(
          "refund",
          Dial.Kind.RATIO,
          0,
          100,
          0.6,
          "The health that a cup restores, against its par");
  public static final Dial BIRDIE =
      new Dial("birdie", Dial.Kind.COUNT, 0, 100, 1, "Further health for each stroke under par");
  public static final Dial WHEEL_HEALTH =
      new Dial("wheelHealth", Dial.Kind.COUNT, 1, 1000, 3, "The health that the wheel can give");
  public static final Dial WHEEL_STING =
      new Dial(
          "wheelSting",
          Dial.Kind.COUNT,
          0,
          1000,
          1,
          "The health that the wheel can take; it never takes the last");
  public static final Dial HEALTH_ODDS =
      new Dial("healthOdds", Dial.Kind.RATIO, 0, 1, 0.8, "The chance of Good in a spin for health");
  public static final Dial ARTIFACT_ODDS =
      new Dial(
          "artifactOdds",
          Dial.Kind.RATIO,
          0,
          1,
          0.55,
          "The chance of Good in a spin for an artifact");
  public static final Dial BARGAIN_ODDS =
      new Dial(
          "bargainOdds",
          Dial.Kind.RATIO,
          0,
          1,
          0.25,
          "The chance of Good for a player who takes the consequence");
  public static final List<Dial> DIALS =
      List.of(
          HOLES,
          HEALTH,
          SHOT_COST,
          PENALTY_COST,
          REFUND,
          BIRDIE,
          WHEEL_HEALTH,
          WHEEL_STING,
          HEALTH_ODDS,
          ARTIFACT_ODDS,
          BARGAIN_ODDS);

  public Run {
    meetings = List.copyOf(meetings);
  }

  /** An encounter that takes the place of the hole with this number, counted from 1. */
  public record ScheduledEncounter(int hole, Encounter encounter) {}

  public int holes() {
    return dials.count(HOLES);
  }

  public Optional<Encounter> encounterAt(int hole) {
    for (ScheduledEncounter scheduled : meetings) {
      if (scheduled.hole() == hole) {
        return Optional.of(scheduled.encounter());
      }
    }
    return Optional.empty();
  }

  /** Lines for its card: its length and health, and where its bosses wait. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add(NumberPhrases.count(holes(), "hole") + ", " + dials.count(HEALTH) + " health");
    for (int hole = 1; hole <= holes(); hole++) {
      String place = " on hole " + hole;
      encounterAt(hole).ifPresent(encounter -> lines.add(encounter.rank() + place));
    }
    return lines;
  }
}
