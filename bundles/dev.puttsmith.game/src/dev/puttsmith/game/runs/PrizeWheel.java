package dev.puttsmith.game.runs;

import dev.puttsmith.game.ArtifactDials;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.SeededRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** The wheel after one hole. The seed decides it, so that reloading a game gives no second spin. */
final class PrizeWheel {
  private final Dials rules;
  private final double luck;
  private final UnaryOperator<WheelPayout> limit;
  private final Optional<Artifact> artifact;
  private final Optional<Artifact> consequence;
  private final double[] landings = new double[WheelOffer.Choice.values().length];

  /**
   * Draws one artifact and one consequence from the stock.
   *
   * @param limit cuts a payout down to what it would really do, so that no promise is false
   */
  PrizeWheel(
      Dials rules,
      double luck,
      List<Artifact> stock,
      SeededRandom random,
      UnaryOperator<WheelPayout> limit) {
    this.limit = limit;
    this.rules = rules;
    this.luck = luck;
    artifact = draw(stock, false, random.next());
    consequence = draw(stock, true, random.next());
    for (int i = 0; i < landings.length; i++) {
      landings[i] = random.next();
    }
  }

  private static Optional<Artifact> draw(List<Artifact> stock, boolean bad, double share) {
    double[] upTo = new double[stock.size()];
    double total = 0;
    for (int i = 0; i < upTo.length; i++) {
      total += stock.get(i).bad() == bad ? stock.get(i).dials().get(ArtifactDials.WEIGHT) : 0;
      upTo[i] = total;
    }
    for (int i = 0; i < upTo.length; i++) {
      if (upTo[i] > share * total) {
        return Optional.of(stock.get(i));
      }
    }
    return Optional.empty();
  }

  /** The artifact and the consequence, as far as the stock had them. */
  List<Artifact> prizes() {
    return new WheelPayout(0, artifact, consequence).things();
  }

  /** Health always; the others while the stock lasts. */
  List<WheelOffer> offers() {
    int health = rules.count(RunDials.WHEEL_HEALTH);
    Optional<Artifact> none = Optional.empty();
    WheelPayout sting = new WheelPayout(-rules.count(RunDials.WHEEL_STING), none, none);
    List<WheelOffer> offers = new ArrayList<>();
    offers.add(
        offer(
            WheelOffer.Choice.HEALTH,
            RunDials.HEALTH_ODDS,
            new WheelPayout(health, none, none),
            sting));
    if (artifact.isPresent()) {
      offers.add(
          offer(
              WheelOffer.Choice.ARTIFACT,
              RunDials.ARTIFACT_ODDS,
              new WheelPayout(0, artifact, none),
              consequence.isPresent() ? new WheelPayout(0, none, consequence) : sting));
    }
    if (consequence.isPresent()) {
      int price = artifact.isPresent() ? 0 : health;
      offers.add(
          offer(
              WheelOffer.Choice.CONSEQUENCE,
              RunDials.BARGAIN_ODDS,
              new WheelPayout(price + health, artifact, consequence),
              new WheelPayout(price, artifact, consequence)));
    }
    return offers;
  }

  /** Empty when the choice is not on offer. */
  Optional<WheelSpin> spin(WheelOffer.Choice choice) {
    return offers().stream()
        .filter(offer -> offer.choice() == choice)
        .findFirst()
        .map(offer -> new WheelSpin(offer, landings[choice.ordinal()]));
  }

  private WheelOffer offer(WheelOffer.Choice choice, Dial odds, WheelPayout good, WheelPayout bad) {
    return new WheelOffer(
        choice,
        Math.max(0, Math.min(1, rules.get(odds) + luck)),
        limit.apply(good),
        limit.apply(bad));
  }
}
