package dev.puttsmith.workbench.project;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.puttsmith.dsl.RenameRefused;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class ProjectHousekeepingTest extends WorkbenchTestBase {
  private ProjectHousekeeping housekeeping() {
    return new ProjectHousekeeping(bench.workspace, bench.selection);
  }

  private List<String> listed() {
    bench.refresh();
    assertThat(bench.workspace.snapshots().getValue().values())
        .allSatisfy(file -> assertThat(file.problems()).isEmpty());
    return bench.snapshot("course.golf").courses().get(0).course().holes().stream()
        .map(Hole::name)
        .toList();
  }

  @Test
  void aHoleAmongOthersIsCopiedWithinItsFileAndListed() throws IOException, RenameRefused {
    housekeeping().duplicate(bench.snapshot("holes.golf").holes().get(0));

    assertThat(listed()).containsExactly("Second", "First", "First2");
    assertThat(bench.snapshot("holes.golf").holes().get(2).hole().devices()).hasSize(1);
  }

  @Test
  void aCopyOfAFileHasItsUnsavedWorkAndNamesOfItsOwn() throws IOException, RenameRefused {
    HeadlessWorkbench.replace(bench.holes(), "// Between.", "// Unsaved.");
    Files.createDirectory(bench.file("more"));

    housekeeping().copy(bench.file("holes.golf"), bench.file("more/copy.golf"));

    assertThat(listed()).containsExactly("Second", "First", "Second2", "First2");
    assertThat(bench.file("more/copy.golf")).content().contains("// Unsaved.");
    assertThatThrownBy(
            () -> housekeeping().copy(bench.file("holes.golf"), bench.file("course.golf")))
        .isInstanceOf(FileAlreadyExistsException.class);
  }

  @Test
  void artAndEmptyFoldersAreListedButNothingHidden() throws IOException {
    bench.write("art/Ice.PNG", "");
    bench.write("art/notes.txt", "");
    bench.write(".git/a.png", "");
    Files.createDirectory(bench.file("later"));

    assertThat(ProjectExtras.below(bench.project))
        .isEqualTo(
            new ProjectExtras(Set.of(bench.file("art/Ice.PNG")), Set.of(bench.file("later"))));
  }

  @Test
  void aFewLettersFindAHoleBeforeItsFile() {
    bench.write("the-second.golf", "");
    bench.refresh();

    assertThat(
            ProjectSymbol.matching(
                ProjectSymbol.allOf(bench.project, bench.workspace.snapshots().getValue().values()),
                "sec"))
        .extracting(ProjectSymbol::name)
        .containsExactly("Second", "the-second.golf");
  }
}
