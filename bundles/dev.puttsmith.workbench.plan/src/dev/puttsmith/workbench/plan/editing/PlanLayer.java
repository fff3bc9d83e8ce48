package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Mound;
import dev.puttsmith.game.PathDevice;
import java.util.Locale;

/** The things on a plan that are hidden or locked together. */
public enum PlanLayer {
  GROUND,
  SHAPES,
  DEVICES,
  ENTITIES;

  public static PlanLayer of(Device device) {
    if (device instanceof Entity) {
      return ENTITIES;
    }
    return device instanceof PathDevice || device instanceof Mound ? SHAPES : DEVICES;
  }

  public String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT);
  }
}
