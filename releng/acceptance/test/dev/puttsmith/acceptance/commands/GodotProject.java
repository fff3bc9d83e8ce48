package dev.puttsmith.acceptance.commands;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.NewerDebian;
import dev.puttsmith.acceptance.ProjectFolders;
import dev.puttsmith.acceptance.Terminal;
import java.nio.file.Path;

/**
 * A project of Godot 4, which runs in a folder of a newer Debian. A script without types, or with a
 * common slip, fails in it.
 */
final class GodotProject {

  private static final String SETTINGS =
      """
      config_version=5
      [debug]
      gdscript/warnings/untyped_declaration=2
      gdscript/warnings/unused_variable=2
      gdscript/warnings/unused_parameter=2
      gdscript/warnings/shadowed_variable=2
      gdscript/warnings/narrowing_conversion=2
      gdscript/warnings/integer_division=2
      [rendering]
      renderer/rendering_method="gl_compatibility"
      """;

  private final Path folder;
  private final Terminal terminal;

  GodotProject(String name) {
    folder =
        NewerDebian.folderWith(
            "godot ca-certificates xvfb xauth libgl1-mesa-dri libglx-mesa0 libgl1", name);
    ProjectFolders.write(folder.resolve("project.godot"), SETTINGS);
    terminal = Terminal.in(folder);
  }

  Path folder() {
    return folder;
  }

  Terminal terminal() {
    return terminal;
  }

  /** Has the editor import it all, with some of the scripts in releng/acceptance/godot. */
  void importWith(String... scripts) {
    for (String script : scripts) {
      terminal.run("cp \"$PUTTSMITH_HOME/releng/acceptance/godot/%s\" .".formatted(script)).fine();
    }
    // Godot crashes if it quits at once after it has first met an extension:
    // godotengine/godot#111048.
    assertThat(run("godot --headless --frame-delay 1000 --import")).doesNotContain("ERROR");
  }

  /**
   * What a line of shell prints in its folder, which must have no error but the runtime's refusals.
   */
  String run(String line) {
    String said =
        terminal
            .run(
                "HOME=/root timeout 300 chroot '%s' sh -c 'cd /%s && %s' 2>&1"
                    .formatted(NewerDebian.ROOT, NewerDebian.ROOT.relativize(folder), line))
            .fine()
            .out();
    assertThat(said.replace("ERROR: Puttsmith: ", "")).doesNotContain("ERROR");
    return said;
  }
}
