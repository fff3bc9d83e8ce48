package dev.puttsmith.dsl.faults;

import dev.puttsmith.game.TileMap;

/** Sizes far above any real use. Beyond them a file is refused, not left to exhaust the memory. */
public final class SizeLimits {
  public static final int FILE_BYTES = 4_000_000;
  public static final int TOKENS = 200_000;
  public static final int BLOCKS = 4_000;
  public static final int MAP_SIDE = TileMap.LONGEST_SIDE;

  public static final int FEATURES = 1_000;
  public static final int SHOTS = 100;
  public static final int USE_DEPTH = 32;
  public static final int FILES = 5_000;
  public static final int FOLDER_ENTRIES = 200_000;

  private SizeLimits() {}
}
