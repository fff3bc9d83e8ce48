package dev.puttsmith.game.runs;

import dev.puttsmith.game.Chance;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The wheel after one hole. The seed decides it, so that reloading a game gives no second spin. */
final class Wheel {
  private final Dials rules;
  private final double luck;
  private final Optional<Artifact> artifact;
  private final Optional<Artifact> consequence;
  private final double[] landings = new double[Offer.Choice.values().length];

  /** Draws one artifact and one consequence from the stock. */
  Wheel(Dials rules, double luck, List<Artifact> stock, Chance chance) {
    this.rules = rules;
    this.luck = luck;
    artifact = draw(stock, false, chance.next());
    consequence = draw(stock, true, chance.next());
    for (int i = 0; i < landings.length; i++) {
      landings[i] = chance.next();
    }
  }

  private static Optional<Artifact> draw(List<Artifact> stock, boolean bad, double share) {
    double[] upTo = new double[stock.size()];
    double total = 0;
    for (int i = 0; i < upTo.length; i++) {
      total += stock.get(i).bad() == bad ? stock.get(i).dials().get(Artifact.WEIGHT) : 0;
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
    return new Payout(0, artifact, consequence).things();
  }

  /** Health always; the others while the stock lasts. */
  List<Offer> offers() {
    int health = rules.count(Run.WHEEL_HEALTH);
    Optional<Artifact> none = Optional.empty();
    Payout sting = new Payout(-rules.count(Run.WHEEL_STING), none, none);
    List<Offer> offers = new ArrayList<>();
    offers.add(offer(Offer.Choice.HEALTH, Run.HEALTH_ODDS, new Payout(health, none, none), sting));
    if (artifact.isPresent()) {
      offers.add(
          offer(
              Offer.Choice.ARTIFACT,
              Run.ARTIFACT_ODDS,
              new Payout(0, artifact, none),
              consequence.isPresent() ? new Payout(0, none, consequence) : sting));
    }
    if (consequence.isPresent()) {
      int price = artifact.isPresent() ? 0 : health;
      offers.add(
          offer(
              Offer.Choice.CONSEQUENCE,
              Run.BARGAIN_ODDS,
              new Payout(price + health, artifact, consequence),
              new Payout(price, artifact, consequence)));
    }
    return offers;
  }

  /** Empty when the choice is not on offer. */
  Optional<Spin> spin(Offer.Choice choice) {
    return offers().stream()
        .filter(offer -> offer.choice() == choice)
        .findFirst()
        .map(offer -> new Spin(offer, landings[choice.ordinal()]));
  }

  private Offer offer(Offer.Choice choice, Dial odds, Payout good, Payout bad) {
    return new Offer(choice, Math.max(0, Math.min(1, rules.get(odds) + luck)), good, bad);
  }
}
