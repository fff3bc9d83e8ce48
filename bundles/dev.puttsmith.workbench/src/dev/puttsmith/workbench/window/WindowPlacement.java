package dev.puttsmith.workbench.window;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.eclipse.swt.graphics.Rectangle;

/** Where the window is on the screen. The bounds are those it has when it is not maximised. */
record WindowPlacement(Rectangle bounds, boolean maximised) {
  private static final Pattern FORM =
      Pattern.compile("(-?\\d{1,5}),(-?\\d{1,5}) (\\d{3,5})x(\\d{3,5})( maximised)?");
  private static final int ROOMY_WIDTH = 1920;
  private static final int ROOMY_HEIGHT = 1200;

  /** All of an ordinary screen, and the middle of a large one. */
  static WindowPlacement first(Rectangle screen) {
    int width = Math.min(screen.width * 9 / 10, ROOMY_WIDTH);
    int height = Math.min(screen.height * 9 / 10, ROOMY_HEIGHT);
    int x = screen.x + (screen.width - width) / 2;
    int y = screen.y + (screen.height - height) / 2;
    return new WindowPlacement(new Rectangle(x, y, width, height), screen.width <= ROOMY_WIDTH);
  }

  /** Reads what {@link #text} wrote and fits it on its screen; empty if that screen has gone. */
  static Optional<WindowPlacement> parse(String text, List<Rectangle> screens) {
    Matcher form = FORM.matcher(text);
    if (!form.matches()) {
      return Optional.empty();
    }
    int[] at = IntStream.rangeClosed(1, 4).map(n -> Integer.parseInt(form.group(n))).toArray();
    Rectangle bounds = new Rectangle(at[0], at[1], at[2], at[3]);
    return screens.stream()
        .filter(screen -> screen.contains(at[0] + at[2] / 2, at[1] + at[3] / 2))
        .findFirst()
        .map(screen -> new WindowPlacement(fitted(bounds, screen), form.group(5) != null));
  }

  String text() {
    String size = bounds.width + "x" + bounds.height;
    return bounds.x + "," + bounds.y + " " + size + (maximised ? " maximised" : "");
  }

  private static Rectangle fitted(Rectangle bounds, Rectangle screen) {
    int width = Math.min(bounds.width, screen.width);
    int height = Math.min(bounds.height, screen.height);
    int x = Math.max(screen.x, Math.min(bounds.x, screen.x + screen.width - width));
    int y = Math.max(screen.y, Math.min(bounds.y, screen.y + screen.height - height));
    return new Rectangle(x, y, width, height);
  }
}
