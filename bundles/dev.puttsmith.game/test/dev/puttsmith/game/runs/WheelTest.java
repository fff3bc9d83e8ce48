package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.Outcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class WheelTest {
  private static final int SPINS = 2000;

  @Test
  void eachOfferStatesItsOddsAndBothPayouts() {
    Journey journey = atWheel(1, Book.HEART, Book.CLOVER, Book.MULLIGAN);

    assertThat(journey.offers().stream().map(it -> it.goodLine() + " / " + it.badLine()))
        .containsExactly(
            "Good 95%: +3 health / Bad 5%: −1 health",
            "Good 70%: Big Cup / Bad 30%: Mud",
            "Good 40%: Big Cup, Mud, +3 health / Bad 60%: Big Cup, Mud");
  }

  @Test
  void spinsKeepToTheOddsWhichLuckRaises() {
    assertThat(shareOfGood()).isCloseTo(0.55, within(0.03));
    assertThat(shareOfGood(Book.CLOVER)).isCloseTo(0.70, within(0.03));
  }

  @Property(tries = 200, seed = "1")
  void thePointerRestsOnASliceOfTheRightKind(@ForAll int seed, @ForAll Offer.Choice choice) {
    Spin spin = atWheel(seed).spin(choice);

    assertThat(spin.offer().slices())
        .filteredOn(slice -> slice.from() <= spin.landing() && spin.landing() < slice.to())
        .extracting(Offer.Slice::good)
        .containsExactly(spin.good());
  }

  @Test
  void withAllHeldOnlyHealthIsLeft() {
    Journey journey = atWheel(1, Book.RULES.artifacts().toArray(Artifact[]::new));

    assertThat(journey.offers()).extracting(Offer::choice).containsExactly(Offer.Choice.HEALTH);
    assertThatIllegalArgumentException().isThrownBy(() -> journey.spin(Offer.Choice.ARTIFACT));
  }

  @Test
  void moreHealthComesFilledAndTheLastIsNeverTaken() {
    Bag bag = new Bag(Book.SHORT, new Career(Book.RULES).standardLoadout());

    bag.take(new Payout(-99, Optional.empty(), Optional.empty()));
    assertThat(bag.health()).isEqualTo(1);

    bag.take(new Payout(0, Optional.of(Book.HEART), Optional.empty()));
    assertThat(List.of(bag.health(), bag.mostHealth())).containsExactly(6, 15);
  }

  private static double shareOfGood(Artifact... held) {
    long good =
        IntStream.range(0, SPINS)
            .filter(seed -> atWheel(seed, held).spin(Offer.Choice.ARTIFACT).good())
            .count();
    return (double) good / SPINS;
  }

  private static Journey atWheel(int seed, Artifact... held) {
    Journey journey = Book.journey(Book.SHORT, seed, held);
    journey.count(new Swing(Outcome.HOLED, 0));
    return journey;
  }
}
