package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.EncounterDials;
import dev.puttsmith.game.encounters.EncounterState;
import dev.puttsmith.game.encounters.Minigame;
import java.util.List;
import java.util.stream.Stream;

/** A fogged room to explore, and then a game against its boss. */
public record Encounter(String name, String title, String description, Kind kind, Dials dials) {
  /** The game after the room. Files and exports name each in lower case. */
  public enum Kind {
    BREAKOUT(Minigame.BREAKOUT),
    PONG(Minigame.PONG),
    BOSS(Minigame.BOSS);

    private final Minigame game;

    Kind(Minigame game) {
      this.game = game;
    }

    /** The numbers of the stakes, of the room and of this game. */
    public List<Dial> dials() {
      return Stream.concat(EncounterDials.DIALS.stream(), game.dials().stream()).toList();
    }
  }

  /** What marks it in a run's row of holes. */
  public String rank() {
    return kind == Kind.BOSS ? "Final boss" : "Mini-boss";
  }

  public String stakes() {
    return "Each lost try costs " + dials.count(EncounterDials.DAMAGE) + " health.";
  }

  EncounterState start(int seed) {
    return new EncounterState(kind.game, dials, seed);
  }
}
