package dev.puttsmith.cli;

import dev.puttsmith.physics.Point;
import java.math.BigDecimal;
import java.util.regex.Pattern;

/** Text for people to read, the same in every locale. */
final class Words {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private Words() {}

  /** "1 hole", "3 holes". */
  static String count(long number, String thing) {
    return number + " " + thing + (number == 1 ? "" : "s");
  }

  /** A number with all the digits that it takes to read it back, and no more. */
  static String exact(double number) {
    BigDecimal decimal = BigDecimal.valueOf(number).stripTrailingZeros();
    return Math.abs(decimal.scale()) > 20 ? decimal.toString() : decimal.toPlainString();
  }

  /** A place as {@code --from} takes it. */
  static String exact(Point place) {
    return exact(place.x()) + "," + exact(place.y());
  }

  /** Keeps a user's text on one line, and from giving orders to the terminal. */
  static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
