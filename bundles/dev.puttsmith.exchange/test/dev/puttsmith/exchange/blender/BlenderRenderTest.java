package dev.puttsmith.exchange.blender;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.exchange.ExportOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BlenderRenderTest {
  private static final ExportOption.Values DEFAULTS =
      new ExportOption.Values() {
        @Override
        public <T> Optional<T> get(ExportOption<T> option) {
          return Optional.empty();
        }
      };

  @Test
  void withoutBlenderItSaysWhatToDo(@TempDir Path empty) {
    assertThatThrownBy(() -> new BlenderRender(DEFAULTS, new BlenderFinder(Map.of(), empty)))
        .hasMessageContainingAll("no 'blender' on the PATH", "blender.org");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "bin/blender",
        "Programs/Blender Foundation/Blender 5.0/blender.exe",
        "Applications/Blender.app/Contents/MacOS/Blender",
        "me/Applications/Blender.app/Contents/MacOS/Blender",
        "snap/bin/blender",
        "opt/blender-5.0.1-linux-x64/blender"
      })
  void itIsFoundWhereItsInstallersPutIt(String place, @TempDir Path root) throws IOException {
    Path program = root.resolve(place);
    Files.createDirectories(program.getParent());
    Files.createFile(program).toFile().setExecutable(true);
    Map<String, String> environment =
        Map.of("Path", root + "/bin", "PROGRAMFILES", root + "/Programs", "HOME", root + "/me");

    assertThat(new BlenderFinder(environment, root).find()).contains(program);
  }
}
