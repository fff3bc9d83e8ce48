package dev.puttsmith.game.encounters;

import dev.puttsmith.game.themes.Sound;

/** What happens in an encounter that can be heard. */
public enum Cue {
  BOUNCE(Sound.WALL, Ink.WHITE),
  /** A paddle strikes the ball. */
  RETURN(Sound.HIT, Ink.PADDLE),
  /** The ball strikes a brick, a shield or the boss. */
  STRIKE(Sound.BUMPER, Ink.ORANGE),
  /** A key is found, or a point is won. */
  SCORE(Sound.STAR, Ink.GOLD),
  /** The lair opens, is entered, or its boss changes. */
  TURN(Sound.PORTAL, Ink.FOE),
  ATTACK(Sound.DEVICE, Ink.DANGER),
  STUN(Sound.LAND, Ink.DANGER),
  /** A ball is lost. */
  MISS(Sound.SPLASH, Ink.DANGER),
  /** The run gains health. */
  HEAL(Sound.REWARD, Ink.HEART),
  /** The run loses health. */
  HURT(Sound.SPLASH, Ink.DANGER),
  WON(Sound.WIN, Ink.GOLD),
  LOST(Sound.FAILURE, Ink.DANGER);

  final Ink ink;
  private final Sound sound;

  Cue(Sound sound, Ink ink) {
    this.sound = sound;
    this.ink = ink;
  }

  public Sound sound() {
    return sound;
  }
}
