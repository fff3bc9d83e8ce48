package dev.puttsmith.solver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Profile;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;

class PracticeTest {
  private static final Hole HOLE = Hole.of("Lane", TileMap.of(".H.\n...\n~..\n...\n.S.\n"));
  private static final Profile SLOW = Profile.TOY.with(Constant.FRICTION, 4);

  /** Stops any work, so that only what was kept can be had. */
  private static final Progress NO_WORK =
      new Progress() {
        @Override
        public void reached(double share) {}

        @Override
        public boolean cancelled() {
          return true;
        }
      };

  @Test
  void roundsAreKeptForEachPlayerAndPhysics() {
    Practice first = new Practice(HOLE, 1, true, Progress.NONE);
    List<Card> plain = first.cards(Player.CASUAL, Profile.TOY, 20);
    List<Card> slow = first.cards(Player.CASUAL, SLOW, 20);

    Practice later = new Practice(HOLE, 1, true, NO_WORK);

    assertThat(later.cards(Player.CASUAL, Profile.TOY, 20)).isEqualTo(plain);
    assertThat(later.cards(Player.CASUAL, SLOW, 20)).isEqualTo(slow).isNotEqualTo(plain);
    assertThatThrownBy(() -> later.cards(Player.EXPERT, SLOW, 20))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void theRegularPlayerScoresAsTheParCheckExpects() {
    List<Card> cards =
        new Practice(HOLE, 2, false, Progress.NONE).cards(Player.REGULAR, Profile.TOY, 400);

    assertThat(cards.stream().mapToInt(Card::strokes).average().orElseThrow())
        .isCloseTo(
            ParCheck.draft().run(HOLE, Progress.NONE).players().get(0).expected(), within(0.1));
  }

  @Test
  void aSealedCupIsRefused() {
    Practice practice =
        new Practice(Hole.of("Sealed", TileMap.of("H\n#\nS\n")), 1, false, Progress.NONE);

    assertThatThrownBy(() -> practice.cards(Player.REGULAR, Profile.TOY, 1))
        .hasMessage("The solver finds no way to the cup of Sealed");
  }
}
