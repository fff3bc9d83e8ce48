package dev.puttsmith.game;

import java.util.List;
import java.util.Locale;

/** The things on a hole that are hidden or locked together. */
public enum HoleLayer {
  GROUND,
  SHAPES,
  DEVICES,
  ENTITIES;

  public static HoleLayer of(Device device) {
    if (device instanceof Entity) {
      return ENTITIES;
    }
    return device instanceof PathDevice || device instanceof Mound ? SHAPES : DEVICES;
  }

  public String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }

  /** Whether it is the same on two holes. */
  public boolean isSameOn(Hole one, Hole other) {
    return this == GROUND
        ? one.map().equals(other.map()) && one.land().equals(other.land())
        : devicesOn(one).equals(devicesOn(other));
  }

  private List<Device> devicesOn(Hole hole) {
    return hole.devices().stream().filter(device -> of(device) == this).toList();
  }
}
