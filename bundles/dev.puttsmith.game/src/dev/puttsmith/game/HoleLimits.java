package dev.puttsmith.game;

import dev.puttsmith.game.lanes.Lane;
import java.util.List;

/** Sizes far above any real hole. The language and the runtime refuse what lies beyond them. */
public final class HoleLimits {
  public static final int DEVICES = 2_000;

  /** Of all the banks and areas of a hole. */
  public static final int PATH_POINTS = 10_000;

  public static final int LANES = 20;
  public static final int SECTIONS = 100;
  public static final int SLOPES = 500;

  private HoleLimits() {}

  /** Whether a hole is small enough to be laid out and measured. */
  public static boolean admit(Hole hole) {
    List<Lane> lanes = hole.land().lanes();
    return Math.max(hole.map().width(), hole.map().height()) <= TileMap.LONGEST_SIDE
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
