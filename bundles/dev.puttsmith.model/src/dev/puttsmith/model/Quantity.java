package dev.puttsmith.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as it is written. It keeps its suffix because 80 cm is a different number of tiles in
 * each course that plays the hole.
 */
public record Quantity(double number, Suffix suffix) {
  private static final Pattern TYPED =
      Pattern.compile("(?i)\\s*([-+]?(?:\\d+\\.?\\d*|\\.\\d+))\\s*(mm|cm|m|%|)\\s*");

  /** Reads what someone has typed, such as "80cm"; empty if that is no number. */
  public static Optional<Quantity> parse(String typed) {
    return Optional.of(TYPED.matcher(typed))
        .filter(Matcher::matches)
        .map(
            parts ->
                new Quantity(Double.parseDouble(parts.group(1)) + 0.0, Suffix.of(parts.group(2))))
        .filter(read -> Double.isFinite(read.number));
  }

  /** Reads {@link #toString}. EMF reads default literals and XMI with it. */
  public static Quantity valueOf(String text) {
    String[] words = text.split(" ", 2);
    return new Quantity(
        Double.parseDouble(words[0]), words.length == 1 ? Suffix.NONE : Suffix.of(words[1]));
  }

  @Override
  public String toString() {
    return (number + " " + suffix).strip();
  }
}
