package dev.puttsmith.game.runs;

import java.util.ArrayList;
import java.util.List;

/**
 * One way to spin the wheel, with its odds and payouts, which the player is shown.
 *
 * @param odds the chance of Good, with luck counted in
 */
public record WheelOffer(Choice choice, double odds, WheelPayout good, WheelPayout bad) {
  private static final int PAIRS = 4;

  /** What a player spins for. */
  public enum Choice {
    /** Likely to heal, and a small sting if not. */
    HEALTH("Spin for health"),
    /** The artifact, or else the consequence. */
    ARTIFACT("Spin for the artifact"),
    /** The consequence for certain, as the price of the artifact; and perhaps health besides. */
    CONSEQUENCE("Take the consequence");

    private final String label;

    Choice(String label) {
      this.label = label;
    }

    public String label() {
      return label;
    }
  }

  /** A sector of the wheel, in turns clockwise from its zero. */
  public record Slice(double from, double to, boolean good) {}

  /** Good and Bad in turn, each as wide as it is likely. */
  public List<Slice> slices() {
    List<Slice> slices = new ArrayList<>();
    for (double pair = 0; pair < PAIRS; pair++) {
      slices.add(new Slice(pair / PAIRS, (pair + odds) / PAIRS, true));
      slices.add(new Slice((pair + odds) / PAIRS, (pair + 1) / PAIRS, false));
    }
    slices.removeIf(slice -> slice.from() == slice.to());
    return slices;
  }

  /** Such as "Good 80%: +3 health". */
  public String goodLine() {
    return "Good " + NumberPhrases.percent(odds) + "%: " + good.label();
  }

  public String badLine() {
    return "Bad " + (100 - NumberPhrases.percent(odds)) + "%: " + bad.label();
  }

  boolean isGoodAt(double turns) {
    return turns * PAIRS % 1 < odds;
  }
}
