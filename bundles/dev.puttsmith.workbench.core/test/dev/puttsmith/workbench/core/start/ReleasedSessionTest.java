package dev.puttsmith.workbench.core.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.ReleasedFiles;
import dev.puttsmith.workbench.core.UserPrompts.Answer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReleasedSessionTest {
  @TempDir Path folder;

  private static final String WORK =
      "// Grün\r\nhole Third \"Étang 池\" {\r\n  map {\r\n    H\r\n    S\r\n  }\r\n}\r\n";

  @Test
  void theLastProjectOpensWithItsTabs() throws IOException {
    ReleasedFiles.copyTo(folder);

    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.session.start(Optional.empty(), bench.examples());

      assertThat(bench.workspace.root().getValue()).isEqualTo(bench.project);
      assertThat(bench.workspace.documents().getValue())
          .extracting(GolfDocument::file)
          .containsExactly(
              bench.file("holes.golf"), bench.file("course.golf"), bench.file("third hole.golf"));
      assertThat(bench.selection.document().getValue()).contains(bench.open("third hole.golf"));
    }
  }

  @Test
  void unsavedWorkIsRestoredAndSavesWithoutAConflict() throws IOException {
    ReleasedFiles.copyTo(folder);

    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.user.answer = Answer.KEEP;
      bench.start();
      bench.workspace.save(bench.open("third hole.golf"));

      assertThat(bench.user.heard).containsExactly("restore [third hole.golf]");
      assertThat(bench.file("third hole.golf")).hasBinaryContent(WORK.getBytes("UTF-8"));
    }
  }
}
