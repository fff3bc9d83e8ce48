package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.data.Data;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CareerTest {
  private final Career career = new Career(Book.RULES);

  @Test
  void aNewPlayerIsToldHowToUnlockTheRest() {
    assertThat(career.lockOn(Book.SHORT)).isEmpty();
    assertThat(career.lockOn(Book.LONG)).contains("Win Short Run");
    assertThat(career.lockOn(Book.PRECISION)).contains("Complete 1 hole");
    assertThat(career.lockOn(Book.LEFTY)).contains("Win 1 run");
    assertThat(career.hasEarned(Book.ONE_PUTT)).isFalse();
  }

  @Test
  void aWinAndAFailureAreCounted() {
    win();
    start().abandon();

    assertThat(career.figures().stream().map(it -> it.label() + " " + it.value()))
        .contains(
            "Holes completed 3",
            "Runs played 2",
            "Wins 1",
            "Failures 1",
            "Furthest hole 3",
            "Best low-putt win 2",
            "Best finish health 10",
            "Runs unlocked 2 of 2",
            "Achievements 1 of 1");
  }

  @Test
  void newsIsToldOnceEvenAcrossASave() {
    assertThat(win().takeNews()).hasSize(4);
    Career restored = Career.restore(Book.RULES, Data.of(career.save()));

    assertThat(restored.figures()).isEqualTo(career.figures());
    assertThat(restored.record(Statistic.WINS, 1)).isEmpty();
    assertThat(restored.win(Book.SHORT)).isEmpty();
  }

  @Test
  void aRandomLoadoutIsAnyThatIsUnlocked() {
    assertThat(randomLoadouts()).containsExactly(career.standardLoadout());
    win();
    assertThat(randomLoadouts()).hasSize(4);
  }

  private Set<Loadout> randomLoadouts() {
    return IntStream.range(0, 40).mapToObj(career::randomLoadout).collect(Collectors.toSet());
  }

  private Journey start() {
    return Journey.start(career, Book.SUPPLY, Book.SHORT, career.standardLoadout(), 1);
  }

  private Journey win() {
    Journey journey = start();
    Book.passHole(journey);
    Book.passHole(journey);
    journey.settle(true);
    return journey;
  }
}
