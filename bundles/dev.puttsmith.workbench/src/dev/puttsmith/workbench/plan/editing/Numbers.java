package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Device;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;

/** Keeps the numbers that gestures write into the text short. */
public final class Numbers {
  private Numbers() {}

  /** Without the dust that sums of binary fractions leave, and without a negative zero. */
  static double tidy(double value) {
    return Math.rint(value * 1e9) / 1e9 + 0.0;
  }

  static double nearest(double step, double value) {
    return tidy(Math.round(value / step) * step);
  }

  /** The same direction, from 0 up to 360 degrees. */
  static double degrees(double angle) {
    return tidy((angle % 360 + 360) % 360);
  }

  static Device shifted(Device device, double across, double down) {
    return device.movedTo(new Point(tidy(device.at().x() + across), tidy(device.at().y() + down)));
  }

  /** A number as it is written in a file, whatever the locale. */
  public static String text(double value) {
    return BigDecimal.valueOf(tidy(value)).stripTrailingZeros().toPlainString();
  }
}
