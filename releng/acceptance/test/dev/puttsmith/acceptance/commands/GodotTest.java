package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.PackagedProduct;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.StrictExportSchema;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The export, imported and played by the real Godot. */
@Tag("full")
class GodotTest {
  private static final String PROJECT =
      """
      use "first.golf"
      entity Coin { field worth number default 5 }
      hole Hazards_col "<Hazards>" {
        par 3
        map {
          ..H.p
          .....
          ~.z..
          ..z..
          ..S.P
          .....
        }
      }
      hole Shut { par 2 map {
          .H.
          ...
          ...
          .S.
        }
        gate at (1, 1.5) length 1.4 amplitude 0.2 speed 1
        place Coin Gold_noimp at (2, 1) { worth 7 }
      }
      hole Downhill { par 2 lane { straight length 2 drop 0.05  green radius 0.7 } }
      piece Tee { role start map {
          _.._
          _S._
          ____
          ____
      } }
      piece Cup { role finish map {
          ____
          ____
          _H._
          _.._
      } }
      piece Hall { role green turns map {
          _.._
          _.._
          _.._
          _.._
      } }
      course C { holes FirstPutt, Hazards_col, Shut, Downhill }
      run R { holes 1 side 4 }
      """;

  /** Packing a game is how Godot 3 is made to import its files without a window. */
  private static final String PRESET =
      """
      [preset.0]
      name="all"
      platform="Linux/X11"
      runnable=true
      export_filter="all_resources"
      include_filter="*.json"
      exclude_filter=""
      patch_list=PoolStringArray()
      [preset.0.options]
      """;

  private static final String PLAY =
      """
      extends SceneTree
      var demo
      func _initialize():
        demo = load("res://any where/demo.tscn").instance()
        root.add_child(demo)
        yield(self, "idle_frame")
        for shot in [["first", 0, 0, 5], ["short", 0, 0, 3], ["rail", 0, 90, 5], ["water", 1, -45, 5],
            ["sand", 1, 0, 4], ["portal", 1, 90, 2.9], ["gate", 2, 0, 3.9], ["lane", 3, 0, 1.75]]:
          demo.open(shot[1])
          yield(self, "physics_frame")
          demo.putt(shot[2], shot[3])
          var outcome = yield(demo.ball, "stopped")
          var at = demo.ball.translation
          print("%s=%s %d %.3f %.3f" % [shot[0], outcome, demo.strokes, at.x, at.z])
        var areas = []
        var hole = demo.loader.model("Hazards_col")
        root.add_child(hole)
        for area in hole.get_node("areas").get_children():
          areas.append(area.get_class() + ":" + area.name)
        print("areas=", PoolStringArray(areas).join(" "))
        var turf = hole.get_node("model/course").mesh.surface_get_arrays(0)[Mesh.ARRAY_COLOR][0]
        print("coloured=", turf.s > 0.2)
        var coin = demo.loader.model("Shut").get_node("entities/Gold_noimp")
        var spot = demo.loader.flat("Shut").get_node("entities/Gold_noimp").position
        print("coin=", coin.get_meta("worth"), " ", coin.translation, " ", spot, " ", coin.is_in_group("Coin"))
        var piece = demo.loader.model("Tee")
        piece.translation.x = 100
        root.add_child(piece)
        var flat = demo.loader.flat("Hazards_col")
        root.add_child(flat)
        yield(self, "physics_frame")
        yield(self, "physics_frame")
        var space = root.world.direct_space_state
        var tee = piece.get_node("tee").global_transform.origin + Vector3.UP * 0.1
        print("piece=", space.intersect_ray(tee, tee + Vector3.FORWARD * 9).empty(), " ",
            space.intersect_ray(tee, tee + Vector3.BACK * 9).collider.name)
        var plane = root.world_2d.direct_space_state
        print("flat=", flat.get_node("ground-tiles").get_used_cells().size(), " ",
            plane.intersect_ray(Vector2(80, 16), Vector2(999, 16)).position.round(), " ",
            plane.intersect_point(Vector2(16, 80), 1, [], 1, false, true)[0].collider.name)
        quit()
      """;

  @TempDir static Path folder;
  private static final Map<String, String> SEEN = new HashMap<>();

  @BeforeAll
  static void exportImportAndPlay() throws IOException {
    Files.copy(
        PackagedProduct.HOME.resolve("examples/impossible/holes/01-first-putt.golf"),
        folder.resolve("first.golf"));
    ProjectFolders.write(folder.resolve("a.golf"), PROJECT);
    ProjectFolders.write(folder.resolve("game/project.godot"), "config_version=4\n");
    ProjectFolders.write(folder.resolve("game/export_presets.cfg"), PRESET);
    ProjectFolders.write(folder.resolve("game/play.gd"), PLAY);
    Terminal terminal = Terminal.in(folder);
    terminal.run("puttsmith export a.golf --format godot --out 'game/any where'").fine();
    String godot = "HOME=$PWD timeout 60 godot3-server --path game ";
    terminal.run(godot + "--export-pack all game.pck").fine();
    String said = terminal.run(godot + "--fixed-fps 60 --script play.gd 2>&1").fine().out();
    assertThat(said).doesNotContain("SCRIPT ERROR");
    said.lines()
        .map(line -> line.split("=", 2))
        .filter(pair -> pair.length == 2)
        .forEach(pair -> SEEN.put(pair[0], pair[1]));
  }

  @Test
  void firstPuttIsSunkInOne() {
    assertThat(SEEN.get("first")).startsWith("sunk 1 ");
  }

  @Test
  void aLaneIsSunkWithARealBall() {
    assertThat(SEEN.get("lane")).startsWith("sunk 1 ");
  }

  /** The places are where our own physics leaves the ball. */
  @ParameterizedTest
  @CsvSource({"short, 2, 3.955", "rail, 2.476, 6", "sand, 2, 2.716", "portal, 4.261, 0"})
  void theBallStopsWhereOursDoes(String shot, double x, double y) {
    String[] words = SEEN.get(shot).split(" ");

    assertThat(words[0]).isEqualTo("rest");
    assertThat(Math.hypot(Double.parseDouble(words[2]) - x, Double.parseDouble(words[3]) - y))
        .as(SEEN.get(shot))
        .isLessThan(0.1);
  }

  @Test
  void waterCostsAStroke() {
    assertThat(SEEN.get("water")).startsWith("water 2 ");
  }

  @Test
  void aGateSendsTheBallBack() {
    assertThat(Double.parseDouble(SEEN.get("gate").split(" ")[3])).isGreaterThan(1.7);
  }

  @Test
  void areasAreNamedByKindAndPlace() {
    assertThat(SEEN.get("areas"))
        .isEqualTo(
            "Area:cup-area Area:portal-4-0-area Area:portal-4-4-area Area:sand-area"
                + " Area:water-area");
  }

  @Test
  void modelsKeepTheirColours() {
    assertThat(SEEN.get("coloured")).isEqualTo("True");
  }

  @Test
  void anEntityIsANodeWithItsValues() {
    assertThat(SEEN.get("coin")).isEqualTo("7 (2, 0, 1) (80, 48) True");
  }

  @Test
  void aPieceIsOpenTowardsItsNeighbour() {
    assertThat(SEEN.get("piece")).isEqualTo("True walls-body");
  }

  @Test
  void theFlatMapHasTilesWallsAndAreasAt32Pixels() {
    assertThat(SEEN.get("flat")).isEqualTo("30 (160, 16) water-area");
  }

  @ParameterizedTest
  @CsvSource({
    "course, course",
    "data/scenes, scenes",
    "data/palette, palette",
    "data/pieces, pieces",
    "data/devices, devices",
    "data/runs, runs",
    "data/minigames, minigames",
    "data/achievements, achievements",
    "data/sprites, sprites",
    "holes/Downhill, flat",
    "pieces/Tee, flat"
  })
  void eachFileFitsItsSchema(String file, String schema) throws IOException {
    Path export = folder.resolve("game/any where");

    assertThat(
            StrictExportSchema.violationsIn(
                export.resolve(file + ".json"),
                export.resolve("schema/" + schema + ".schema.json")))
        .isEmpty();
  }
}
