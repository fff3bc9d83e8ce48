package dev.puttsmith.cli;

import dev.puttsmith.dsl.Wording;
import dev.puttsmith.physics.Point;
import java.util.regex.Pattern;

/** Text as it is shown on a terminal. */
final class Words {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private Words() {}

  /** A place as {@code --from} takes it. */
  static String place(Point place) {
    return Wording.exact(place.x()) + "," + Wording.exact(place.y());
  }

  /** Keeps a user's text on one line, and from giving orders to the terminal. */
  static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
