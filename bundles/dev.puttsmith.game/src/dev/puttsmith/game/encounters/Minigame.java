package dev.puttsmith.game.encounters;

import dev.puttsmith.game.BossDials;
import dev.puttsmith.game.BreakoutDials;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.PongDials;
import dev.puttsmith.game.SeededRandom;
import java.util.List;

/** The games that can follow a fogged room. */
public enum Minigame {
  BREAKOUT(BreakoutDials.DIALS),
  PONG(PongDials.DIALS),
  BOSS(BossDials.DIALS);

  private final List<Dial> dials;

  Minigame(List<Dial> dials) {
    this.dials = dials;
  }

  /** The numbers of the room and of this game. */
  public List<Dial> dials() {
    return dials;
  }

  PaddleFight start(Dials dials, SeededRandom random, SoundCueQueue cues) {
    return switch (this) {
      case BREAKOUT -> new BreakoutFight(dials, random, cues);
      case PONG -> new PongFight(dials, random, cues);
      case BOSS -> new BossFight(dials, random, cues);
    };
  }
}
