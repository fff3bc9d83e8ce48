package dev.puttsmith.workbench.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.session.ReleasedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedTasteTest {
  @TempDir Path folder;

  @Test
  void theThemeAndTheFontAreKept() throws IOException {
    assertThat(Taste.remembered(ReleasedFiles.settingsIn(folder)))
        .extracting(Taste::scheme, Taste::font, Taste::points)
        .containsExactly(Scheme.DARK, "DejaVu Sans Mono", 13);
  }
}
