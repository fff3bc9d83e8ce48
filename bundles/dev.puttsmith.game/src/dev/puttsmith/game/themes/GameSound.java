package dev.puttsmith.game.themes;

/** What a game makes a sound for. Files and exports name each in lower case. */
public enum GameSound {
  HIT,
  WALL,
  BUMPER,
  DEVICE,
  SPLASH,
  PORTAL,
  LAND,
  SINK,
  STAR,
  WIN,
  REWARD,
  FAILURE,
  CLICK,
  MUSIC
}
