package dev.puttsmith.game.runs;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.data.DataReader;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CareerTest {
  private final Career career = new Career(TestRulebook.RULES);

  @Test
  void aNewPlayerIsToldHowToUnlockTheRest() {
    assertThat(career.unlockRequirement(TestRulebook.SHORT)).isEmpty();
    assertThat(career.unlockRequirement(TestRulebook.LONG)).contains("Win Short Run");
    assertThat(career.unlockRequirement(TestRulebook.PRECISION)).contains("Complete 1 hole");
    assertThat(career.unlockRequirement(TestRulebook.LEFTY)).contains("Win 1 run");
    assertThat(career.hasEarned(TestRulebook.ONE_PUTT)).isFalse();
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
    assertThat(win().takeMessages()).hasSize(4);
    Career restored = Career.restore(TestRulebook.RULES, DataReader.of(career.save()));

    assertThat(restored.figures()).isEqualTo(career.figures());
    assertThat(restored.record(Statistic.WINS, 1)).isEmpty();
    assertThat(restored.win(TestRulebook.SHORT)).isEmpty();
  }

  @Test
  void aRandomLoadoutIsAnyThatIsUnlocked() {
    assertThat(randomLoadouts()).containsExactly(career.defaultLoadout());
    win();
    assertThat(randomLoadouts()).hasSize(4);
  }

  private Set<Loadout> randomLoadouts() {
    return IntStream.range(0, 40).mapToObj(career::randomLoadout).collect(Collectors.toSet());
  }

  private RunState start() {
    return RunState.start(
        career, TestRulebook.SUPPLY, TestRulebook.SHORT, career.defaultLoadout(), 1);
  }

  private RunState win() {
    RunState runState = start();
    TestRulebook.passHole(runState);
    TestRulebook.passHole(runState);
    runState.finishEncounterAttempt(true);
    return runState;
  }
}
