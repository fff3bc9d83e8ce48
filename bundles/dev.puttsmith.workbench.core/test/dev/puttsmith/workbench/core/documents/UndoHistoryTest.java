package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.FileEdit;
import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class UndoHistoryTest extends WorkbenchTestBase {
  @Test
  void typingAndPaintingShareOneHistory() {
    GolfDocument holes = bench.holes();
    HeadlessWorkbench.type(holes, 3, "Just ");
    String typed = bench.read(holes).text();
    bench.paint(1, 1, '~');
    String painted = holes.text().get();
    HeadlessWorkbench.type(holes, 8, "these ");

    holes.undo();
    assertThat(holes.text().get()).isEqualTo(painted);
    holes.undo();
    assertThat(holes.text().get()).isEqualTo(typed);
    holes.undo();
    assertThat(holes.text().get()).isEqualTo(HeadlessWorkbench.HOLES);
    assertThat(holes.canUndo()).isFalse();
    holes.redo();
    holes.redo();
    assertThat(bench.read(holes).text()).isEqualTo(painted);
  }

  @Test
  void aLineOfTypingIsOneStep() {
    GolfDocument holes = bench.holes();
    HeadlessWorkbench.type(holes, 0, "// one\n// two");

    holes.undo();

    assertThat(holes.text().get()).isEqualTo("// one\n" + HeadlessWorkbench.HOLES);
  }

  @Test
  void dirtyFollowsTheText() {
    GolfDocument holes = bench.holes();
    HeadlessWorkbench.type(holes, 2, "a");
    bench.workspace.save(holes);
    HeadlessWorkbench.type(holes, 3, "b");
    assertThat(holes.dirty().getValue()).isTrue();

    holes.undo();
    assertThat(holes.dirty().getValue()).isFalse();
    holes.undo();
    assertThat(holes.dirty().getValue()).isTrue();
    HeadlessWorkbench.type(holes, 2, "a");
    assertThat(holes.dirty().getValue()).isFalse();
  }

  @Test
  void anEditThatChangesNothingLeavesNoStep() {
    FileEdit same =
        new FileEdit(
            "Same",
            bench.file("holes.golf"),
            bench.snapshot("holes.golf").version(),
            List.of(new Replacement(new Span(0, 2), "//")));

    assertThat(bench.paint(1, 1, '.')).isTrue();
    assertThat(bench.workspace.apply(same)).isTrue();

    assertThat(bench.holes().canUndo()).isFalse();
  }

  @Test
  void anEditFromAnOlderSnapshotIsRefused() {
    FileEdit old = HeadlessWorkbench.painting(bench.shown().source(), new Cell(1, 1), '~');
    HeadlessWorkbench.type(bench.holes(), 0, " ");

    assertThat(bench.workspace.apply(old)).isFalse();
    assertThat(bench.holes().text().get()).isEqualTo(" " + HeadlessWorkbench.HOLES);
  }

  @Test
  void anEditIsRefusedWhenItsClosedFileHasChangedUnnoticed() throws IOException {
    FileEdit old = HeadlessWorkbench.painting(bench.shown().source(), new Cell(1, 1), '~');
    bench.workspace.close(bench.holes());
    bench.write("holes.golf", "\n" + HeadlessWorkbench.HOLES);

    assertThat(bench.workspace.apply(old)).isFalse();
    assertThat(bench.holes().text().get()).isEqualTo(Files.readString(bench.file("holes.golf")));
  }

  @Test
  void eachGestureBuildsOnTheOneBefore() {
    bench.paint(1, 1, '~');
    bench.paint(0, 1, 'z');

    assertThat(bench.shown().hole().map().rows()).containsExactly("H..", "z~.", "..S");
  }

  @Test
  void aFileThatUsesTheEditedOneFollows() {
    HeadlessWorkbench.replace(bench.holes(), "hole First", "hole Other");

    bench.ui.await(() -> !bench.snapshot("course.golf").problems().isEmpty());

    assertThat(bench.snapshot("course.golf").problems().get(0).message()).contains("First");
  }

  @Test
  void onlyTheLastOfAQuickRunOfKeysIsRead() {
    List<String> read = new ArrayList<>();
    bench
        .workspace
        .snapshots()
        .addChangeListener(event -> read.add(bench.snapshot("holes.golf").text()));

    HeadlessWorkbench.type(bench.holes(), 0, "// quick\n");
    assertThat(read).isEmpty();
    bench.read(bench.holes());

    assertThat(read).containsOnly("// quick\n" + HeadlessWorkbench.HOLES);
  }
}
