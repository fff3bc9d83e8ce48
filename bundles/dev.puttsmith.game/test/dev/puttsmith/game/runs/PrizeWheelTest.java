package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.ShotOutcome;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PrizeWheelTest {
  private static final int SPINS = 2000;

  @Test
  void eachOfferStatesItsOddsAndBothPayouts() {
    RunState runState =
        TestRulebook.runState(
            TestRulebook.SHORT, 1, TestRulebook.HEART, TestRulebook.CLOVER, TestRulebook.MULLIGAN);
    runState.inventory.change(-10);
    runState.countShot(new RunShot(ShotOutcome.HOLED, 0));

    assertThat(runState.offers().stream().map(it -> it.goodLine() + " / " + it.badLine()))
        .containsExactly(
            "Good 95%: +3 health / Bad 5%: −1 health",
            "Good 70%: Big Cup / Bad 30%: Mud",
            "Good 40%: Big Cup, Mud, +3 health / Bad 60%: Big Cup, Mud");
  }

  @ParameterizedTest
  @CsvSource({"99, No change, −1 health", "9, +1 health, −1 health", "1, +3 health, No change"})
  void aSpinPromisesOnlyTheHealthThatItWillChange(int health, String good, String bad) {
    RunState runState = atWheel(1);
    runState.inventory.change(health - runState.health());

    WheelOffer offer = runState.offers().get(0);

    assertThat(List.of(offer.good().label(), offer.bad().label())).containsExactly(good, bad);
  }

  @Test
  void spinsKeepToTheOddsWhichLuckRaises() {
    assertThat(shareOfGood()).isCloseTo(0.55, within(0.03));
    assertThat(shareOfGood(TestRulebook.CLOVER)).isCloseTo(0.70, within(0.03));
  }

  @Property(tries = 200, seed = "1")
  void thePointerRestsOnASliceOfTheRightKind(@ForAll int seed, @ForAll WheelOffer.Choice choice) {
    WheelSpin spin = atWheel(seed).spin(choice);

    assertThat(spin.offer().slices())
        .filteredOn(slice -> slice.from() <= spin.landing() && spin.landing() < slice.to())
        .extracting(WheelOffer.Slice::good)
        .containsExactly(spin.good());
  }

  @Test
  void withAllHeldOnlyHealthIsLeft() {
    RunState runState = atWheel(1, TestRulebook.RULES.artifacts().toArray(Artifact[]::new));

    assertThat(runState.offers())
        .extracting(WheelOffer::choice)
        .containsExactly(WheelOffer.Choice.HEALTH);
    assertThatIllegalArgumentException()
        .isThrownBy(() -> runState.spin(WheelOffer.Choice.ARTIFACT));
  }

  @Test
  void moreHealthComesFilledAndTheLastIsNeverTaken() {
    PlayerInventory inventory =
        new PlayerInventory(TestRulebook.SHORT, new Career(TestRulebook.RULES).defaultLoadout());

    inventory.take(new WheelPayout(-99, Optional.empty(), Optional.empty()));
    assertThat(inventory.health()).isEqualTo(1);

    inventory.take(new WheelPayout(0, Optional.of(TestRulebook.HEART), Optional.empty()));
    assertThat(List.of(inventory.health(), inventory.mostHealth())).containsExactly(6, 15);
  }

  private static double shareOfGood(Artifact... held) {
    long good =
        IntStream.range(0, SPINS)
            .filter(seed -> atWheel(seed, held).spin(WheelOffer.Choice.ARTIFACT).good())
            .count();
    return (double) good / SPINS;
  }

  private static RunState atWheel(int seed, Artifact... held) {
    RunState runState = TestRulebook.runState(TestRulebook.SHORT, seed, held);
    runState.countShot(new RunShot(ShotOutcome.HOLED, 0));
    return runState;
  }
}
