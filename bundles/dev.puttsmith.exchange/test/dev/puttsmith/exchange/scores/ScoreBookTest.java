package dev.puttsmith.exchange.scores;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.Point;
import dev.puttsmith.solver.calibration.HoleScore;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ScoreBookTest {
  private static final Hole FIRST = Hole.of("FirstPutt", TileMap.of("H S")).withTitle("One, two");

  private final ScoreBook book =
      new ScoreBook(List.of(FIRST, FIRST.withName("Other").withTitle("Other")));

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hole,strokes,rounds\nFirstPutt,2.5,1000",
        "Playtest of May\r\n\r\nRounds;Note;Strokes;Hole\r\n;;;\r\n1.000;\"a\r\nb\";2,5;first putt\r\n",
        "sep=,\n\"Hole\",\"Strokes\",\"Rounds\",\n\"One, two\",\"2,5\",\"1,000\",\nTotal,9,9",
        "hole\tstrokes\trounds\r1\t2\t500\r\r 01 \t 3 \t500.0\rOther\t\t"
      })
  void aTableReadsHoweverItWasSaved(String text) throws BadScoresException {
    book.read("a.csv", text);

    assertThat(book.scores()).containsExactly(new HoleScore(FIRST, 2.5, 1000));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        "hole,score/1,2 | a: No row has the headings hole and strokes",
        "hole,strokes/1,2//Nope,3 | a:4: There is no hole called 'Nope'",
        "hole,strokes/1,x | a:2: 'x' is no number of strokes",
        "hole,strokes/1,0 | a:2: Strokes must be from 1",
        "hole,strokes/1,2,5 | a:2: This row has more cells",
        "hole,strokes,rounds/1,2,1.5 | a:2: '1.5' is no whole number",
        "{} | a: This is JSON, but no playtest",
        "{playtest: 2} | from a newer Puttsmith",
        "{playtest: 1, rounds: [{hole: 3}]} | rounds[0].hole should be text"
      })
  void aMistakeIsNamedWithItsPlace(String text, String message) {
    assertThatThrownBy(() -> book.read("a", text.replace('/', '\n'))).hasMessageContaining(message);
  }

  @Test
  void aRoundThatWasGivenUpHasLiesAndNoScore() throws BadScoresException {
    book.read(
        "a.json",
        "{playtest: 1, rounds: [{hole: FirstPutt, strokes: 2, holed: true, lies: [[0, 1]]}, {hole: FirstPutt, strokes: 9, holed: false, lies: [[0, 0.5]]}]}");

    assertThat(book.scores()).containsExactly(new HoleScore(FIRST, 2, 1));
    assertThat(book.lies().get("FirstPutt")).containsExactly(new Point(0, 1), new Point(0, 0.5));
  }
}
