package dev.puttsmith.workbench.core.start;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StartTest {
  @TempDir Path folder;

  @Test
  void theFirstStartOpensACopyOfTheExamplesAndLaterOnesKeepIt() throws IOException {
    Path copy = folder.resolve("data/project");
    try (HeadlessWorkbench first = new HeadlessWorkbench(folder)) {
      first.session.start(Optional.empty(), first.examples());
      assertThat(first.workspace.root().getValue()).isEqualTo(copy);
      assertThat(copy.resolve("holes.golf")).hasContent(HeadlessWorkbench.HOLES);
    }
    Files.writeString(copy.resolve("holes.golf"), "// mine");
    Files.delete(folder.resolve("state/session.properties"));

    try (HeadlessWorkbench next = new HeadlessWorkbench(folder)) {
      next.session.start(Optional.empty(), next.examples());
      assertThat(copy.resolve("holes.golf")).hasContent("// mine");
    }
  }

  @Test
  void theLastProjectComesBackWithItsOpenFiles() throws IOException {
    try (HeadlessWorkbench first = HeadlessWorkbench.startedIn(folder)) {
      first.write("gone.golf", "");
      first.open("gone.golf");
      first.selection.reveal(first.file("course.golf"));
    }
    Files.delete(folder.resolve("project/gone.golf"));

    try (HeadlessWorkbench next = new HeadlessWorkbench(folder)) {
      next.session.start(Optional.empty(), next.examples());

      assertThat(next.workspace.documents().getValue())
          .extracting(GolfDocument::file)
          .containsExactly(next.file("holes.golf"), next.file("course.golf"));
      assertThat(next.selection.document().getValue()).contains(next.open("course.golf"));
      next.ui.await(() -> next.selection.hole().getValue().isPresent());
      assertThat(next.shown().hole().name()).isEqualTo("Second");
      assertThat(next.user.heard).isEmpty();
    }
  }

  @Test
  void eachProjectKeepsItsOwnOpenFiles() throws IOException {
    try (HeadlessWorkbench bench = HeadlessWorkbench.startedIn(folder)) {
      bench.open("course.golf");
      bench.workspace.openProject(Files.createDirectory(folder.resolve("empty")));
      assertThat(bench.workspace.documents().getValue()).isEmpty();
      assertThat(bench.selection.hole().getValue()).isEmpty();

      bench.workspace.openProject(bench.project);
      assertThat(bench.workspace.documents().getValue()).hasSize(2);
    }
  }

  @Test
  void aFileOpensWithItsFolderAsTheProject() throws IOException {
    try (HeadlessWorkbench bench = new HeadlessWorkbench(folder)) {
      bench.session.start(Optional.of(bench.file("holes.golf")), bench.examples());
      bench.ui.await(() -> bench.snapshot("course.golf") != null);

      assertThat(bench.workspace.root().getValue()).isEqualTo(bench.project);
      assertThat(bench.shown().hole().name()).isEqualTo("First");
    }
  }

  @Test
  void aPathThatIsNotThereIsNamedAndTheLastProjectOpens() throws IOException {
    HeadlessWorkbench.startedIn(folder).close();

    try (HeadlessWorkbench next = new HeadlessWorkbench(folder)) {
      next.session.start(Optional.of(folder.resolve("typo")), next.examples());

      assertThat(next.user.heard).singleElement().asString().contains("typo", "No such file");
      assertThat(next.workspace.root().getValue()).isEqualTo(next.project);
    }
  }
}
