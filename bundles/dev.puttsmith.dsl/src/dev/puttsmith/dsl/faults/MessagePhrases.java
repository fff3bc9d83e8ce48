package dev.puttsmith.dsl.faults;

import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.Tile;
import dev.puttsmith.physics.Point;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Phrases that the messages have in common. */
public final class MessagePhrases {
  private static final int LONGEST_QUOTE = 40;

  private MessagePhrases() {}

  /** Some of the user's text, cut short and with what cannot be seen spelt out. */
  public static String quote(String text) {
    StringBuilder shown = new StringBuilder("'");
    text.codePoints()
        .limit(LONGEST_QUOTE)
        .forEach(
            c ->
                shown.append(
                    isVisible(c)
                        ? Character.toString(c)
                        : String.format(Locale.ROOT, "U+%04X", c)));
    return shown + (text.codePointCount(0, text.length()) > LONGEST_QUOTE ? "…'" : "'");
  }

  public static boolean isVisible(int c) {
    return switch (Character.getType(c)) {
      case Character.CONTROL,
          Character.FORMAT,
          Character.SURROGATE,
          Character.UNASSIGNED,
          Character.LINE_SEPARATOR,
          Character.PARAGRAPH_SEPARATOR ->
          false;
      default -> true;
    };
  }

  /** "a, b or c". */
  public static String list(List<String> items, String conjunction) {
    int last = items.size() - 1;
    return last == 0
        ? items.get(0)
        : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
  }

  /** "a hole", "an artifact". */
  public static String a(String thing) {
    return ("aeiou".indexOf(thing.charAt(0)) < 0 ? "a " : "an ") + thing;
  }

  public static String tile(Tile tile) {
    if (tile.corner().isPresent()) {
      return "bank";
    }
    return tile.partner().isPresent() ? "portal" : tile.label().toLowerCase(Locale.ROOT);
  }

  public static String device(Device device) {
    return device.label().toLowerCase(Locale.ROOT);
  }

  public static String place(Point place) {
    return "(" + LiteralSyntax.rounded(place.x()) + ", " + LiteralSyntax.rounded(place.y()) + ")";
  }

  /** A place that was worked out, as a designer would write it. */
  public static String centimetres(Point place) {
    return "(" + hundredths(place.x()) + ", " + hundredths(place.y()) + ")";
  }

  public static String hundredths(double value) {
    return LiteralSyntax.number(Math.round(100 * value) / 100.0);
  }

  /** The candidate of which the word is most likely a misspelling. */
  public static Optional<String> nearest(String word, Collection<String> candidates) {
    int allowed = word.length() <= 4 ? 1 : 2;
    return candidates.stream()
        .filter(candidate -> !candidate.equals(word))
        .filter(candidate -> Math.abs(candidate.length() - word.length()) <= allowed)
        .filter(candidate -> candidate.length() <= LONGEST_QUOTE)
        .filter(candidate -> distance(word, candidate) <= allowed)
        .min(Comparator.comparingInt(candidate -> distance(word, candidate)));
  }

  public static String didYouMean(Optional<String> word) {
    return word.map(meant -> "; did you mean '" + meant + "'?").orElse("");
  }

  /** Letters added, dropped, changed or swapped, in any case. */
  private static int distance(String first, String second) {
    char[] a = first.toLowerCase(Locale.ROOT).toCharArray();
    char[] b = second.toLowerCase(Locale.ROOT).toCharArray();
    int[][] cost = new int[a.length + 1][b.length + 1];
    for (int i = 0; i <= a.length; i++) {
      for (int j = 0; j <= b.length; j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int changed = cost[i - 1][j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1);
        cost[i][j] = Math.min(changed, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[a.length][b.length];
  }
}
