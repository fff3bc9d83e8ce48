package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code check} finds in the examples. */
class ExampleChecksTest {
  private static final Path ARCADE_HOLES =
      Path.of(System.getProperty("puttsmith.home"), "examples/impossible/holes");

  @TempDir Path folder;

  @Test
  void everyPracticeHoleHasItsRightPar() {
    CommandCall check = CommandCall.in(folder, "check ~/examples/roguelike/practice.golf --json");

    assertThat(check.status()).as(check.err()).isZero();
    assertThat(problemsOf(check))
        .hasSize(11)
        .allMatch(problem -> problem.get("code").getAsString().equals("ace"));
  }

  @ParameterizedTest
  @CsvSource({
    "04-leap-of-faith, ^, no-route",
    "08-twin-gates, ^, no-route",
    "10-impossible, ^, ''",
    "10-impossible, Pp, ''",
    "10-impossible, Pp^, no-route"
  })
  void takingAwayRampsOrPortalsLeavesTheOtherWay(String hole, String tiles, String error)
      throws IOException {
    Files.write(
        folder.resolve("changed.golf"),
        Files.readAllLines(ARCADE_HOLES.resolve(hole + ".golf")).stream()
            .map(line -> line.startsWith("    ") ? line.replaceAll("[." + tiles + "]", ".") : line)
            .toList());

    assertThat(
            problemsOf(CommandCall.in(folder, "check @/changed.golf --json")).stream()
                .filter(problem -> problem.get("severity").getAsString().equals("error"))
                .map(problem -> problem.get("code").getAsString())
                .collect(Collectors.joining()))
        .isEqualTo(error);
  }

  private static List<JsonObject> problemsOf(CommandCall check) {
    return check.json().getAsJsonArray("problems").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .toList();
  }
}
