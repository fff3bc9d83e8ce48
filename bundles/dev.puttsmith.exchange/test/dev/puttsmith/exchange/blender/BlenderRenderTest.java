package dev.puttsmith.exchange.blender;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.exchange.ExportOption;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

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
    assertThatThrownBy(() -> new BlenderRender(DEFAULTS, empty.toString()))
        .hasMessageContainingAll("no 'blender' on the PATH", "blender.org");
  }
}
