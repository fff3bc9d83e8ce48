package dev.puttsmith.game.runs;

/**
 * A spin of the wheel.
 *
 * @param landing the place under the pointer, in turns as the offer's slices have them
 */
public record WheelSpin(WheelOffer offer, double landing) {
  public boolean good() {
    return offer.isGoodAt(landing);
  }

  public WheelPayout payout() {
    return good() ? offer.good() : offer.bad();
  }

  /** Such as "Good! Big Cup". */
  public String sentence() {
    return (good() ? "Good! " : "Bad luck. ") + payout().label();
  }
}
