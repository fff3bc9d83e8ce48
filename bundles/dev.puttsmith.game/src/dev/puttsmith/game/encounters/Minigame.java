package dev.puttsmith.game.encounters;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.SeededRandom;
import java.util.ArrayList;
import java.util.List;

/** The games that can follow a fogged room. */
public enum Minigame {
  BREAKOUT(BreakoutFight.DIALS),
  PONG(PongFight.DIALS),
  BOSS(BossFight.DIALS);

  private final List<Dial> own;

  Minigame(List<Dial> own) {
    this.own = own;
  }

  /** The numbers of the room and of this game. */
  public List<Dial> dials() {
    List<Dial> dials = new ArrayList<>(FogRoom.DIALS);
    dials.addAll(
        List.of(
            PaddleFight.LIVES,
            PaddleFight.BALL_SPEED,
            PaddleFight.SPEED_UP,
            PaddleFight.PADDLE,
            PaddleFight.PADDLE_SPEED));
    dials.addAll(own);
    return List.copyOf(dials);
  }

  PaddleFight start(Dials dials, SeededRandom random, SoundCueQueue cues) {
    return switch (this) {
      case BREAKOUT -> new BreakoutFight(dials, random, cues);
      case PONG -> new PongFight(dials, random, cues);
      case BOSS -> new BossFight(dials, random, cues);
    };
  }
}
