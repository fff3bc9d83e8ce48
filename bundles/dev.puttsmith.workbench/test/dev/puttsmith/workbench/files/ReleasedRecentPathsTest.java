package dev.puttsmith.workbench.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.ReleasedFiles;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedRecentPathsTest {
  @TempDir Path folder;

  @Test
  void theRecentFilesAreKept() throws IOException {
    assertThat(new RecentPaths(ReleasedFiles.settingsIn(folder)).paths())
        .containsExactly(folder.resolve("project/third hole.golf"), folder.resolve("project"));
  }
}
