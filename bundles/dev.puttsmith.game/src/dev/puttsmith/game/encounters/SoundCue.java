package dev.puttsmith.game.encounters;

import dev.puttsmith.game.themes.GameSound;

/** What happens in an encounter that can be heard. */
public enum SoundCue {
  BOUNCE(GameSound.WALL, EncounterColours.WHITE),
  /** A paddle strikes the ball. */
  RETURN(GameSound.HIT, EncounterColours.PADDLE),
  /** The ball strikes a brick, a shield or the boss. */
  STRIKE(GameSound.BUMPER, EncounterColours.ORANGE),
  /** A key is found, or a point is won. */
  SCORE(GameSound.STAR, EncounterColours.GOLD),
  /** The lair opens, is entered, or its boss changes. */
  TURN(GameSound.PORTAL, EncounterColours.FOE),
  ATTACK(GameSound.DEVICE, EncounterColours.DANGER),
  STUN(GameSound.LAND, EncounterColours.DANGER),
  /** A ball is lost. */
  MISS(GameSound.SPLASH, EncounterColours.DANGER),
  /** The run gains health. */
  HEAL(GameSound.REWARD, EncounterColours.HEART),
  /** The run loses health. */
  HURT(GameSound.SPLASH, EncounterColours.DANGER),
  WON(GameSound.WIN, EncounterColours.GOLD),
  LOST(GameSound.FAILURE, EncounterColours.DANGER);

  final EncounterColours encounterColours;
  private final GameSound sound;

  SoundCue(GameSound sound, EncounterColours encounterColours) {
    this.sound = sound;
    this.encounterColours = encounterColours;
  }

  public GameSound sound() {
    return sound;
  }
}
