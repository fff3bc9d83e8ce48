package dev.puttsmith.workbench.plan.editing;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.util.stream.Collectors;

/** Keeps the numbers that gestures write into the text short. */
public final class GestureNumbers {
  private GestureNumbers() {}

  /** Without the dust that sums of binary fractions leave, and without a negative zero. */
  static double tidy(double value) {
    return Math.rint(value * 1e9) / 1e9 + 0.0;
  }

  public static double nearest(double step, double value) {
    return tidy(Math.round(value / step) * step);
  }

  public static Point nearest(double step, Point place) {
    return new Point(nearest(step, place.x()), nearest(step, place.y()));
  }

  /** The same direction, from 0 up to 360 degrees. */
  public static double degrees(double angle) {
    return tidy((angle % 360 + 360) % 360);
  }

  public static Point tidy(Point place) {
    return new Point(tidy(place.x()), tidy(place.y()));
  }

  public static String text(Point place) {
    return "(" + text(place.x()) + ", " + text(place.y()) + ")";
  }

  /** What is stated, to follow other words: ", radius 0.6, kick 1.5". */
  static String text(Dials dials) {
    return dials.stated().entrySet().stream()
        .map(dial -> ", " + dial.getKey() + " " + text(dial.getValue()))
        .collect(Collectors.joining());
  }

  /** A number as it is written in a file, whatever the locale. */
  public static String text(double value) {
    return BigDecimal.valueOf(tidy(value)).stripTrailingZeros().toPlainString();
  }

  /** The nearest value that a dial allows. */
  public static double within(Dial dial, double value) {
    return Math.max(dial.least(), Math.min(dial.greatest(), value));
  }

  /** What lengths are counted in: a hole of lanes alone is in metres. */
  public static String unitOn(Hole hole) {
    return hole.isLanesAlone() ? "m" : "tiles";
  }
}
