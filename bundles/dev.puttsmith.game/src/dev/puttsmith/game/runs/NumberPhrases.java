package dev.puttsmith.game.runs;

/** Formats numbers for the sentences that a player reads. */
final class NumberPhrases {
  private NumberPhrases() {}

  static String count(int count, String thing) {
    return count + " " + thing + (count == 1 ? "" : "s");
  }

  static String signed(int number) {
    return (number < 0 ? "−" : "+") + Math.abs(number);
  }

  static int percent(double share) {
    return rounded(share * 100);
  }

  static int rounded(double number) {
    return (int) Math.floor(number + 0.5);
  }
}
