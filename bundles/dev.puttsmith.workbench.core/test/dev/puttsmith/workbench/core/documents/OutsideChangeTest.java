package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OutsideChangeTest extends WorkbenchTestBase {
  private static final String THEIRS = HeadlessWorkbench.HOLES.replace("Two holes", "Their holes");

  @Test
  void aCleanDocumentReloadsByItself() {
    bench.write("holes.golf", THEIRS);

    bench.ui.await(() -> bench.snapshot("holes.golf").text().equals(THEIRS));

    assertThat(bench.holes().text().get()).isEqualTo(THEIRS);
    assertThat(bench.holes().dirty().getValue()).isFalse();
    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void aDirtyOneAsksOnceAndCanKeepItsWork() {
    paintWhileTheyWrite();
    bench.refresh();
    bench.refresh();

    assertThat(bench.user.heard).containsExactly("reload [holes.golf]");
    assertThat(bench.holes().text().get()).contains(".~.", "Two holes");
  }

  @Test
  void loadingTheirsCanBeUndone() {
    bench.user.agrees = true;
    paintWhileTheyWrite();
    bench.refresh();
    assertThat(bench.holes().text().get()).isEqualTo(THEIRS);
    assertThat(bench.holes().dirty().getValue()).isFalse();

    bench.holes().undo();

    assertThat(bench.holes().text().get()).contains(".~.", "Two holes");
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void savingAsksBeforeItOverwrites(boolean noticed) {
    paintWhileTheyWrite();
    if (noticed) {
      bench.refresh();
    }

    assertThat(bench.workspace.save(bench.holes())).isFalse();
    assertThat(bench.user.heard).endsWith("overwrite [holes.golf]");
    assertThat(bench.file("holes.golf")).hasContent(THEIRS);

    bench.user.agrees = true;
    assertThat(bench.workspace.save(bench.holes())).isTrue();
    assertThat(bench.file("holes.golf")).content().contains(".~.");
  }

  @Test
  void savingACleanDocumentTakesTheirsInstead() {
    bench.write("holes.golf", THEIRS);

    bench.workspace.save(bench.holes());

    assertThat(bench.file("holes.golf")).hasContent(THEIRS);
    assertThat(bench.holes().text().get()).isEqualTo(THEIRS);
  }

  @Test
  void ourOwnSaveIsNoOutsideChange() {
    bench.paint(1, 1, '~');
    bench.workspace.save(bench.holes());
    bench.paint(1, 1, 'z');
    bench.refresh();
    bench.workspace.save(bench.holes());

    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void aDeletedFileStaysOpenAndDirtyAndCanBeSavedAgain() throws IOException {
    GolfDocument holes = bench.holes();
    Files.delete(holes.file());
    bench.ui.await(() -> holes.dirty().getValue());

    assertThat(bench.workspace.documents().getValue()).contains(holes);
    assertThat(bench.shown().hole().name()).isEqualTo("Second");

    bench.workspace.save(holes);
    assertThat(holes.file()).hasContent(HeadlessWorkbench.HOLES);
    assertThat(holes.dirty().getValue()).isFalse();
  }

  @Test
  void aDeletedFileThatComesBackIsCleanAgain() throws IOException {
    Files.delete(bench.file("holes.golf"));
    bench.refresh();
    bench.write("holes.golf", THEIRS);
    bench.refresh();

    assertThat(bench.holes().text().get()).isEqualTo(THEIRS);
    assertThat(bench.holes().dirty().getValue()).isFalse();
    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void filesInNewFoldersComeAndGo() throws IOException {
    bench.write(
        "course.golf", HeadlessWorkbench.COURSE.replace("First", "First, Third") + "use \"more\"");
    bench.write("more/deep/third.golf", StarterText.hole("Third", "Third", 3, 5));
    bench.ui.await(() -> bench.selection.course().getValue().orElseThrow().holes().size() == 3);
    bench.settle();

    Files.delete(bench.file("more/deep/third.golf"));
    bench.ui.await(() -> bench.snapshot("more/deep/third.golf") == null);

    assertThat(bench.snapshot("course.golf").problems())
        .anyMatch(problem -> problem.message().contains("Third"));
  }

  @Test
  void aUsedFileOutsideTheProjectIsFollowedToo() throws IOException {
    Path common =
        Files.writeString(
            Files.createDirectory(folder.resolve("common")).resolve("a.golf"), "// one");
    bench.write("course.golf", "use \"../common/a.golf\"\n" + HeadlessWorkbench.COURSE);
    bench.ui.await(() -> bench.workspace.snapshots().getValue().containsKey(common));

    Files.writeString(common, "// another");
    bench.ui.await(
        () -> bench.workspace.snapshots().getValue().get(common).text().equals("// another"));

    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void aSecondWorkbenchFollowsTheFirstAndCannotOverwriteItUnasked() throws IOException {
    try (HeadlessWorkbench second = HeadlessWorkbench.startedIn(folder)) {
      bench.paint(1, 1, '~');
      bench.workspace.save(bench.holes());
      second.ui.await(() -> second.snapshot("holes.golf").text().contains(".~."));

      second.paint(1, 1, '#');
      bench.paint(1, 1, 'z');
      bench.workspace.save(bench.holes());

      assertThat(second.workspace.save(second.holes())).isFalse();
      assertThat(bench.file("holes.golf")).content().contains(".z.");
    }
  }

  private void paintWhileTheyWrite() {
    bench.paint(1, 1, '~');
    bench.write("holes.golf", THEIRS);
  }
}
