package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class RoundSimulatorTest {
  private static final Hole HOLE = Hole.of("Lane", TileMap.of(".H.\n...\n~..\n...\n.S.\n"));
  private static final PhysicsProfile SLOW = PhysicsProfile.TOY.with(PhysicsConstant.FRICTION, 4);

  /** Stops any work, so that only what was kept can be had. */
  private static final SolverProgress NO_WORK =
      new SolverProgress() {
        @Override
        public void reached(double share) {}

        @Override
        public boolean cancelled() {
          return true;
        }
      };

  @Test
  void roundsAreKeptForEachPlayerAndPhysics() {
    RoundSimulator first = new RoundSimulator(HOLE, 1, true, SolverProgress.NONE);
    List<RecordedRound> plain = first.playRounds(Player.CASUAL, PhysicsProfile.TOY, 20);
    List<RecordedRound> slow = first.playRounds(Player.CASUAL, SLOW, 20);

    RoundSimulator later = new RoundSimulator(HOLE, 1, true, NO_WORK);

    assertThat(later.playRounds(Player.CASUAL, PhysicsProfile.TOY, 20)).isEqualTo(plain);
    assertThat(later.playRounds(Player.CASUAL, SLOW, 20)).isEqualTo(slow).isNotEqualTo(plain);
    assertThatThrownBy(() -> later.playRounds(Player.EXPERT, SLOW, 20))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theRegularPlayerScoresAsTheParCheckExpects() {
    List<RecordedRound> cards =
        new RoundSimulator(HOLE, 2, false, SolverProgress.NONE)
            .playRounds(Player.REGULAR, PhysicsProfile.TOY, 400);

    assertThat(cards.stream().mapToInt(RecordedRound::strokes).average().orElseThrow())
        .isCloseTo(
            ParCheck.draft().run(HOLE, SolverProgress.NONE).players().get(0).expected(),
            within(0.1));
  }

  @Test
  void aSealedCupIsRefused() {
    RoundSimulator roundSimulator =
        new RoundSimulator(
            Hole.of("Sealed", TileMap.of("H\n#\nS\n")), 1, false, SolverProgress.NONE);

    assertThatThrownBy(() -> roundSimulator.playRounds(Player.REGULAR, PhysicsProfile.TOY, 1))
        .hasMessage("The solver finds no way to the cup of Sealed");
  }
}
