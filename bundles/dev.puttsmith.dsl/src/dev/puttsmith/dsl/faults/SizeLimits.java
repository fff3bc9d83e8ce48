package dev.puttsmith.dsl.faults;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import java.util.List;

/** Sizes far above any real use. Beyond them a file is refused, not left to exhaust the memory. */
public final class SizeLimits {
  public static final int FILE_BYTES = 4_000_000;
  public static final int TOKENS = 200_000;
  public static final int BLOCKS = 4_000;
  public static final int MAP_SIDE = TileMap.LONGEST_SIDE;
  public static final int DEVICES = 2_000;

  /** Of all the banks and areas of a hole. */
  public static final int PATH_POINTS = 10_000;

  public static final int LANES = 20;
  public static final int SECTIONS = 100;
  public static final int SLOPES = 500;
  public static final int FEATURES = 1_000;
  public static final int SHOTS = 100;
  public static final int USE_DEPTH = 32;
  public static final int FILES = 5_000;
  public static final int FOLDER_ENTRIES = 200_000;

  private SizeLimits() {}

  /** Whether a hole is small enough to be laid out and measured. */
  public static boolean admit(Hole hole) {
    List<Lane> lanes = hole.land().lanes();
    return Math.max(hole.map().width(), hole.map().height()) <= MAP_SIDE
        && hole.devices().size() <= DEVICES
        && hole.all(PathDevice.class).stream()
                .mapToInt(device -> device.path().points().size())
                .sum()
            <= PATH_POINTS
        && hole.land().slopes().size() <= SLOPES
        && lanes.size() <= LANES
        && lanes.stream().mapToInt(lane -> lane.sections().size()).sum() <= SECTIONS;
  }
}
