package dev.puttsmith.workbench.look;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.ReleasedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedAppearancePreferencesTest {
  @TempDir Path folder;

  @Test
  void theThemeAndTheFontAreKept() throws IOException {
    assertThat(AppearancePreferences.load(ReleasedFiles.settingsIn(folder)))
        .extracting(
            AppearancePreferences::scheme,
            AppearancePreferences::font,
            AppearancePreferences::points)
        .containsExactly(ColourScheme.DARK, "DejaVu Sans Mono", 13);
  }
}
