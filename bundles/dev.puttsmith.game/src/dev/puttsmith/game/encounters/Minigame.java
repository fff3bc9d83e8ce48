package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.ArrayList;
import java.util.List;

/** The games that can follow a fogged room. */
public enum Minigame {
  BREAKOUT(Breakout.DIALS),
  PONG(Pong.DIALS),
  BOSS(Boss.DIALS);

  private final List<Dial> own;

  Minigame(List<Dial> own) {
    this.own = own;
  }

  /** The numbers of the room and of this game. */
  public List<Dial> dials() {
    List<Dial> dials = new ArrayList<>(FogRoom.DIALS);
    dials.addAll(
        List.of(Fight.LIVES, Fight.BALL_SPEED, Fight.SPEED_UP, Fight.PADDLE, Fight.PADDLE_SPEED));
    dials.addAll(own);
    return List.copyOf(dials);
  }

  Fight start(Dials dials, Chance chance, Cues cues) {
    return switch (this) {
      case BREAKOUT -> new Breakout(dials, chance, cues);
      case PONG -> new Pong(dials, chance, cues);
      case BOSS -> new Boss(dials, chance, cues);
    };
  }
}
