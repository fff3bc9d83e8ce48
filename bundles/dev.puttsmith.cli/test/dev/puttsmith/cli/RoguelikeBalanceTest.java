package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The example's runs are as hard as they are meant to be. */
class RoguelikeBalanceTest {
  @TempDir Path folder;

  @Test
  void theRegularPlayerWinsMostTutorials() {
    JsonObject regular = regularIn("Tutorial --pool 4 --runs 200");

    assertThat(regular.get("winRate").getAsDouble()).isGreaterThan(0.8);
    assertThat(encounters(regular)).containsExactly("3 Bricks");
  }

  @Test
  @Tag("full")
  void theRegularPlayerWinsWellUnderHalfOfTheLongestRunsAndMoreOfTheShorter() {
    JsonObject nine = regularIn("Nine");
    JsonObject eighteen = regularIn("Eighteen");

    assertThat(nine.get("winRate").getAsDouble()).isBetween(0.5, 0.85);
    assertThat(eighteen.get("winRate").getAsDouble()).isBetween(0.1, 0.4);
    assertThat(encounters(nine)).containsExactly("9 Rival");
    assertThat(encounters(eighteen)).containsExactly("9 Mason", "18 Greenkeeper");
    assertThat(worths(eighteen, false).min().orElseThrow()).isPositive();
    assertThat(worths(eighteen, true).average().orElseThrow()).isNegative();
  }

  private static DoubleStream worths(JsonObject player, boolean consequences) {
    return objects(player, "artifacts")
        .filter(worth -> worth.get("consequence").getAsBoolean() == consequences)
        .mapToDouble(worth -> worth.get("winRate").getAsDouble());
  }

  private JsonObject regularIn(String run) {
    CommandCall call =
        CommandCall.in(folder, "balance ~/examples/roguelike --player regular --json --run " + run);
    assertThat(call.status()).as(call.err()).isZero();
    return call.json().getAsJsonObject("players").getAsJsonObject("regular");
  }

  private static List<String> encounters(JsonObject player) {
    return objects(player, "holes")
        .filter(hole -> !hole.get("encounter").isJsonNull())
        .map(hole -> hole.get("hole") + " " + hole.get("encounter").getAsString())
        .toList();
  }

  private static Stream<JsonObject> objects(JsonObject owner, String array) {
    return owner.getAsJsonArray(array).asList().stream().map(JsonElement::getAsJsonObject);
  }
}
