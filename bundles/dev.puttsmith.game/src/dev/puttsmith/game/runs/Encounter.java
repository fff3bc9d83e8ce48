package dev.puttsmith.game.runs;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.List;

/** A fogged room to explore, and then a game against its boss. */
public record Encounter(String name, String title, String description, Kind kind, Dials dials) {
  /** The game after the room. Files and exports name each in lower case. */
  public enum Kind {
    BREAKOUT,
    PONG,
    BOSS;

    /** The numbers of the room and of this game. */
    public List<Dial> dials() {
      return List.of(ODDS);
    }
  }

  public static final Dial ODDS =
      new Dial("odds", Dial.Kind.RATIO, 0, 1, 0.7, "How often a simulated player wins it");
}
