package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.puttsmith.acceptance.Terminal;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * The demo of each example, in the real Godot. Its pictures are left in releng/acceptance/target.
 */
@Tag("full")
class GodotDemoTest {
  @ParameterizedTest
  @CsvSource({"impossible, BumperAlley", "puzzles, Vault", "garden, Spiral", "roguelike, MillRace"})
  void everyBestRouteDropsAndADragPutts(String example, String pictured) {
    GodotProject project = new GodotProject(example);
    String path = "\"$PUTTSMITH_HOME/examples/" + example + "\"";
    project.terminal().run("puttsmith export " + path + " --format godot --out golf").fine();
    JsonObject par =
        project.terminal().run("puttsmith par " + path + " --draft --json | tee par.json").json();
    project.importWith("routes.gd", "picture.gd");

    assertThat(
            project
                .run("godot --headless --script routes.gd")
                .lines()
                .filter(line -> line.startsWith("route=")))
        .isNotEmpty()
        .containsExactlyElementsOf(
            Terminal.objects(par, "holes").stream()
                .map(
                    hole ->
                        "route=%s true %s"
                            .formatted(
                                hole.get("name").getAsString(),
                                hole.getAsJsonObject("best").get("strokes")))
                .toList());
    assertThat(
            project.run(
                "xvfb-run -a godot --audio-driver Dummy --script picture.gd -- " + pictured))
        .contains("ball=true", "ghost=true", "rolling=true");
    project
        .terminal()
        .run(
            "cp picture.png \"$PUTTSMITH_HOME/releng/acceptance/target/godot-" + example + ".png\"")
        .fine();
  }
}
