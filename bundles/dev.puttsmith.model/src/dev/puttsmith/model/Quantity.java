package dev.puttsmith.model;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A number as it is written. It keeps its suffix because 80 cm is a different number of tiles in
 * each course that plays the hole.
 */
public record Quantity(double number, Suffix suffix) {
  private static final String DIGITS = "(?:\\d+\\.?\\d*|\\.\\d+)";
  private static final Pattern TYPED =
      Pattern.compile(
          "(?i)\\s*([-+]?"
              + DIGITS
              + ")\\s*(mm|cm|m|ft|in|%|)\\s*(?:(?<=ft\\s{0,9})("
              + DIGITS
              + ")\\s*in\\s*)?");

  /**
   * Reads what someone has typed, such as "80cm", "2 ft 6 in" or 2'6"; empty if that is no number.
   */
  public static Optional<Quantity> parse(String typed) {
    return Optional.of(
            TYPED.matcher(
                typed
                    .replaceAll("['’′]-?", "ft")
                    .replaceAll("[\"”″]", "in")
                    .replace("¼", ".25")
                    .replace("½", ".5")
                    .replace("¾", ".75")))
        .filter(Matcher::matches)
        .map(Quantity::of)
        .filter(read -> Double.isFinite(read.number));
  }

  /** So many feet and inches, as inches. The sign of the feet counts for both, even that of 0. */
  public static Quantity ofFeet(double feet, double inches) {
    return new Quantity(
        Math.copySign(12 * Math.abs(feet) + Math.abs(inches), feet) + 0.0, Suffix.INCH);
  }

  private static Quantity of(Matcher parts) {
    double first = Double.parseDouble(parts.group(1));
    return parts.group(3) == null
        ? new Quantity(first + 0.0, Suffix.of(parts.group(2)))
        : ofFeet(first, Double.parseDouble(parts.group(3)));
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
