package dev.puttsmith.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.Gson;
import dev.puttsmith.dsl.RunGameAssembler;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.exchange.ExportAssets;
import dev.puttsmith.exchange.json.GameJson;
import dev.puttsmith.exchange.json.JsonFormatter;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.data.DataReader;
import dev.puttsmith.game.data.GameCodec;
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
    List<Snapshot> files = CommandSources.at(List.of(example)).all();
    RunGameAssembler runs = RunGameAssembler.in(files, "Example").orElseThrow();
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
    assertThat(readBack(JsonFormatter.of(GameJson.design(game, new ExportAssets()).value())))
        .isEqualTo(game);
  }

  @Test
  void whatDoesNotFitIsRefusedWithItsPlace() {
    String json = JsonFormatter.of(GameJson.design(game, new ExportAssets()).value());

    assertThatThrownBy(
            () -> readBack(json.replaceFirst("\"role\": \"\\w+\"", "\"role\": \"middle\"")))
        .hasMessage("pieces[0].role names 'middle', which is unknown");
  }

  private static Game readBack(String json) {
    return GameCodec.read(DataReader.of(new Gson().fromJson(json, Object.class)));
  }
}
