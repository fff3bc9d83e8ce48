package dev.puttsmith.model;

/**
 * A number as it is written. It keeps its suffix because 80 cm is a different number of tiles in
 * each course that plays the hole.
 */
public record Quantity(double number, Suffix suffix) {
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
