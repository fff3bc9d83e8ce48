package dev.puttsmith.acceptance.commands;

import static dev.puttsmith.acceptance.Terminal.objects;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.Folders;
import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The ten example holes play as their hints say, and as the par check predicts. */
class ArcadeParTest {
  @TempDir Path folder;
  private Terminal terminal;

  @BeforeEach
  void copyTheExample() {
    Folders.copyExample("impossible", folder.resolve("impossible"));
    terminal = Terminal.in(folder);
  }

  @Test
  void everyHoleCanBeMadeWithinParAndPlaysAsPredicted() {
    List<JsonObject> holes =
        objects(terminal.run("puttsmith par impossible --json").fine().json(), "holes");

    assertThat(holes)
        .hasSize(10)
        .allSatisfy(
            hole -> {
              assertThat(hole.getAsJsonObject("best").get("strokes").getAsInt())
                  .isLessThanOrEqualTo(hole.get("par").getAsInt());
              assertThat(hole.getAsJsonObject("players").asMap().values())
                  .hasSize(3)
                  .allSatisfy(
                      player -> {
                        JsonObject scores = player.getAsJsonObject();
                        assertThat(scores.get("played").getAsDouble())
                            .isCloseTo(scores.get("expected").getAsDouble(), within(0.1));
                      });
            });
  }

  @ParameterizedTest
  @CsvSource({
    "04-leap-of-faith, ^, no-route",
    "08-twin-gates, ^, no-route",
    "10-impossible, ^, ''",
    "10-impossible, Pp, ''",
    "10-impossible, Pp^, no-route"
  })
  void takingAwayRampsOrPortalsLeavesTheOtherWay(String hole, String tiles, String error) {
    String line =
        "sed '/^    /s/[.%s]/./g' impossible/holes/%s.golf >changed.golf; puttsmith check changed.golf --json";

    List<JsonObject> problems =
        objects(terminal.run(line.formatted(tiles, hole)).json(), "problems");

    assertThat(
            problems.stream()
                .filter(problem -> problem.get("severity").getAsString().equals("error"))
                .map(problem -> problem.get("code").getAsString())
                .collect(Collectors.joining()))
        .isEqualTo(error);
  }
}
