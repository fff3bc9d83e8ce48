package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The moving colliders of an export, followed in the real Godot for longer than any loop. */
@Tag("full")
class GodotMotionTest {
  private static final String HOLE =
      """
      hole Works { par 3 map {
          ...H...
          .......
          .......
          .......
          .......
          .......
          ...S...
        }
        gate at (3, 1) length 1 amplitude 1.6 speed 1.6 phase 0.8
        windmill at (3, 3) blades 1 period 25 blocked 0.5
        pinwheel at (1, 5) period 7
      }
      """;

  private static final String PRESET =
      """
      [preset.0]
      name="all"
      platform="Linux/X11"
      export_filter="all_resources"
      include_filter=""
      exclude_filter=""
      [preset.0.options]
      """;

  private static final String WATCH =
      """
      extends SceneTree
      func _initialize() -> void:
        yield(self, "idle_frame")
        var hole: Spatial = load("res://golf/loader.gd").new().model("Works")
        root.add_child(hole)
        for frame in 60 * 150:
          yield(self, "physics_frame")
          if frame % 300 == 150:
            var at := []
            for name in ["gate-3-1", "windmill-3-3", "pinwheel-1-5"]:
              at.append(hole.find_node(name + "-body", true, false).global_transform)
            var look: Spatial = hole.get_node("model/gate-1")
            print("at %f %f %f %f %f" % [frame / 60.0, at[0].origin.x,
                look.global_transform.origin.x, at[1].basis.y.y, at[2].basis.x.z])
        quit()
      """;

  @Test
  void collidersAndLooksKeepTheirPeriodAndPhase(@TempDir Path folder) throws IOException {
    ProjectFolders.write(folder.resolve("works.golf"), HOLE);
    ProjectFolders.write(folder.resolve("game/project.godot"), "config_version=4\n");
    ProjectFolders.write(folder.resolve("game/export_presets.cfg"), PRESET);
    ProjectFolders.write(folder.resolve("game/watch.gd"), WATCH);
    Terminal terminal = Terminal.in(folder);
    terminal.run("puttsmith export works.golf --format godot --out game/golf").fine();
    String godot = "HOME=$PWD timeout 60 godot3-server --path game ";
    terminal.run(godot + "--export-pack all game.pck").fine();
    String said = terminal.run(godot + "--fixed-fps 60 --script watch.gd 2>&1").fine().out();

    List<String> lines = said.lines().filter(line -> line.startsWith("at ")).toList();
    assertThat(lines).as(said).hasSize(30);
    for (String line : lines) {
      double[] seen = Stream.of(line.split(" ")).skip(1).mapToDouble(Double::parseDouble).toArray();
      double time = seen[0];
      assertThat(seen[1]).as(line).isCloseTo(3 + 1.6 * Math.sin(1.6 * time + 0.8), within(0.02));
      assertThat(seen[2]).as(line).isCloseTo(seen[1], within(1e-4));
      assertThat(seen[3])
          .as(line)
          .isCloseTo(Math.cos(2 * Math.PI * time / 25) > 0 ? 1 : 0, within(0.01));
      assertThat(seen[4]).as(line).isCloseTo(Math.sin(2 * Math.PI * time / 7), within(0.02));
    }
  }
}
