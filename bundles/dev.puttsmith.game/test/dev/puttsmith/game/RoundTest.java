package dev.puttsmith.game;

import static dev.puttsmith.game.TestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.Point;
import java.util.Collections;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RoundTest {
  @Test
  void waterCostsOneStrokeAndReturnsTheBall() {
    Round round = new Round(hole("H ~ S").scene());

    round.play(new Stroke(0, 6, 0));

    assertThat(round.strokes()).isEqualTo(2);
    assertThat(round.lie()).isEqualTo(new Point(0, 2));
  }

  @Test
  void takingBackAShotTakesBackItsPenalty() {
    Round round = new Round(hole("H ~ S").scene());
    round.play(new Stroke(0, 6, 0));

    round.takeBack();

    assertThat(round.strokes()).isZero();
  }

  @Test
  void aReplayStopsWhenTheBallDrops() {
    Round round =
        Round.replay(hole("H . S").scene(), Collections.nCopies(5, new Stroke(0, 2.1, 0)));

    assertThat(round.holed()).isTrue();
    assertThat(round.strokes()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "1, Hole in One, 3, Gold",
    "2, Under Par, 3, Gold",
    "3, Par, 3, Gold",
    "4, Bogey, 2, Silver",
    "5, Sunk it, 2, Silver",
    "6, Sunk it, 1, Bronze"
  })
  void aScoreOnAParThreeHasALabelStarsAndAMedal(
      int strokes, String label, int stars, String medal) {
    assertThat(new Score(strokes, 3))
        .extracting(Score::label, Score::stars, Score::medal)
        .containsExactly(label, stars, medal);
  }
}
