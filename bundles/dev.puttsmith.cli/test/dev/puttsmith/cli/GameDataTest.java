package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.puttsmith.dsl.Roguelike;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.Assets;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonText;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.Data;
import dev.puttsmith.game.data.GameData;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The browser plays what it reads back from an export, so nothing may be lost on the way. */
class GameDataTest {
  private static Game game;

  @BeforeAll
  static void readTheExample() {
    Path example = Path.of(System.getProperty("puttsmith.home"), "examples/roguelike");
    List<Snapshot> files = Sources.at(List.of(example)).all();
    Roguelike runs = Roguelike.in(files, "Example").orElseThrow();
    Snapshot file = runs.runs().get(0).snapshot();
    Course practice = runs.practice().orElseThrow().course();
    List<Hole> holes = practice.holes().stream().map(hole -> hole.withSolution(List.of())).toList();
    game =
        new Game(
            new Course(practice.name(), practice.title(), holes),
            holes.get(0).theme(),
            file.presets(),
            Optional.of(file.rulebook()));
  }

  @Test
  void aGameIsReadBackFromItsJsonAsItWas() {
    assertThat(readBack(JsonText.of(GameJson.design(game, new Assets())))).isEqualTo(game);
  }

  @Test
  void whatDoesNotFitIsRefusedWithItsPlace() {
    String json = JsonText.of(GameJson.design(game, new Assets()));

    assertThatThrownBy(
            () -> readBack(json.replaceFirst("\"role\": \"\\w+\"", "\"role\": \"middle\"")))
        .hasMessage("pieces[0].role names 'middle', which is unknown");
  }

  private static Game readBack(String json) {
    return GameData.read(Data.of(new Gson().fromJson(json, Object.class)));
  }
}
