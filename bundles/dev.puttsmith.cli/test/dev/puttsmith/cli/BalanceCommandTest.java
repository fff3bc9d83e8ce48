package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BalanceCommandTest {
  private static final String LANE =
      """
      piece Tee { role start map {
        ...
        ...
        .S.
      } }
      piece Cup { role finish map {
        .H.
        ...
        ...
      } }
      run Short { holes 3 health 3 refund 0 grid 1 by 2 side 3 encounter Rival at 3 }
      run Long { grid 1 by 2 side 3 }
      encounter Rival { game pong odds 50% }
      golfer Rookie { }
      golfer Ox { health 30 unlock wins 1 }
      artifact BigCup "Big Cup" { cup 200% }
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeRuns() throws IOException {
    Files.writeString(folder.resolve("lane.golf"), LANE);
  }

  @Test
  void jsonHasEachHoleAndArtifactAndIsTheSameFromTheCache() {
    CommandCall call = balance("--run Short --pool 1 --player casual --json");

    JsonObject casual = call.json().getAsJsonObject("players").getAsJsonObject("casual");
    assertThat(call.json().getAsJsonObject("players").keySet()).containsExactly("casual");
    assertThat(casual.getAsJsonArray("holes").get(2).toString()).contains("\"Rival\"");
    assertThat(casual.getAsJsonArray("artifacts").toString()).contains("\"Big Cup\"");
    assertThat(balance("--run Short --pool 1 --player casual --json")).isEqualTo(call);
  }

  @Test
  void aLockedGolferCanBeTried() {
    assertThat(balance("--run Short --pool 1 --player casual --golfer Ox").out())
        .startsWith("Short: 1000 runs a player, over a pool of 1 hole, with Ox\n")
        .containsPattern("casual +9\\d%");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --json                     | Choose a run with --run: Short, Long
          --run Nine                 | The runs are Short, Long
          --run Short --golfer Bob   | The golfers are Rookie, Ox
          --run Short --club Wedge   | There is no club named 'Wedge'
          --run Short --player pro   | The players are expert, regular, casual
          --run Short --runs 0       | --runs must be from 1 to 100000, not 0
          --run Short --pool 501     | --pool must be from 1 to 500, not 501
          """)
  void aWrongCallSaysWhatWouldBeRight(String options, String message) {
    CommandCall call = balance(options);

    assertThat(call.err()).contains(message);
    assertThat(call.status()).isEqualTo(2);
  }

  @Test
  void piecesThatMakeNoHoleAreAnErrorOfTheInput() throws IOException {
    Files.writeString(folder.resolve("lane.golf"), LANE.replace("1 by 2", "1 by 3"));

    CommandCall call = balance("--run Short");

    assertThat(call.status()).isEqualTo(1);
    assertThat(call.out()).isEmpty();
    assertThat(call.err()).contains("Tee").doesNotContain("Exception");
  }

  private CommandCall balance(String options) {
    return CommandCall.in(folder, "balance @/lane.golf " + options);
  }
}
