package dev.puttsmith.cli;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.physics.Point;
import java.util.regex.Pattern;

/** Text as it is shown on a terminal. */
final class TerminalText {
  private static final Pattern CONTROL = Pattern.compile("\\p{Cc}");

  private TerminalText() {}

  /** A place as {@code --from} takes it. */
  static String place(Point place) {
    return NumberWording.exact(place.x()) + "," + NumberWording.exact(place.y());
  }

  /** Keeps a user's text on one line, and from giving orders to the terminal. */
  static String printable(String text) {
    return CONTROL.matcher(text).replaceAll(" ");
  }
}
