package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The puzzles, and state through the commands and the par check. */
class PuzzlesTest {
  private static final String HOLES = "~/examples/puzzles/holes/";
  private static final String ROOMS =
      """
      hole Rooms {
        map {
          ..H..
          ##.##
          .....
          ..S..
          ##.##
          .....
        }
        door Front at (1.5, 1) to (2.5, 1)
        %s
      }
      """;

  @TempDir Path folder;

  @Test
  void eachIsHarderThanTheLast() {
    CommandCall par = CommandCall.in(folder, "par ~/examples/puzzles --draft --json");

    assertThat(par.json().getAsJsonArray("holes").asList())
        .extracting(
            hole ->
                hole.getAsJsonObject()
                    .getAsJsonObject("players")
                    .getAsJsonObject("regular")
                    .get("expected")
                    .getAsDouble())
        .hasSize(9)
        .isSorted();
  }

  @Test
  void theBestRouteGoesAwayFromTheCupToTheKeyAndReplaysWithItsState() throws IOException {
    JsonArray shots =
        CommandCall.in(folder, "par " + HOLES + "05-vault.golf --draft --json")
            .json()
            .getAsJsonArray("holes")
            .get(0)
            .getAsJsonObject()
            .getAsJsonObject("best")
            .getAsJsonArray("shots");
    Files.write(
        folder.resolve("route.jsonl"), shots.asList().stream().map(JsonElement::toString).toList());

    String played =
        CommandCall.in(folder, "shot " + HOLES + "05-vault.golf --batch @/route.jsonl").out();

    assertThat(played.lines()).first().asString().contains("\"switch\"");
    assertThat(played.lines()).last().asString().containsPattern("\"outcome\": ?\"holed\"");
  }

  @Test
  void aShotTakesTheStateOfTheOneBefore() {
    String shot = "shot " + HOLES + "05-vault.golf --json --angle 0 --speed 5.3";
    String opened =
        CommandCall.in(
                folder, "shot " + HOLES + "05-vault.golf --json --from 3,11.5 --angle 0 --speed 2")
            .json()
            .get("state")
            .getAsString();

    assertThat(CommandCall.in(folder, shot).json().get("outcome").getAsString()).isEqualTo("rest");
    assertThat(
            CommandCall.in(folder, shot + " --state " + opened).json().get("outcome").getAsString())
        .isEqualTo("holed");
    assertThat(CommandCall.in(folder, shot + " --state nonsense").err())
        .contains("no state 'nonsense'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "switch Key at (0, 0) opens Front | no-route",
        "switch Key at (0, 2) opens Front door Back at (1.5, 4) to (2.5, 4) open switch Snare at (0, 5) shuts Back | trap"
      })
  void theCheckKnowsWhenADoorSealsTheBallIn(String clauses, String code) throws IOException {
    Files.writeString(folder.resolve("rooms.golf"), ROOMS.formatted(clauses));

    assertThat(CommandCall.in(folder, "par @/rooms.golf --draft --json").out())
        .contains('"' + code + '"');
  }

  @Test
  void tooManyStatesLeaveParUndecided() throws IOException {
    Files.writeString(
        folder.resolve("wall.golf"),
        "tile Brick { glyph \"k\" like block hits 1 }\nhole Wall { map {\n....H....\nkkkkkkkkk\n.........\n....S....\n} }");

    assertThat(CommandCall.in(folder, "par @/wall.golf --draft --json").out())
        .contains("par-undecided");
  }
}
