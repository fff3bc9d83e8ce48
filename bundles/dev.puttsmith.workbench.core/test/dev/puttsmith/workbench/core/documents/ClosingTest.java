package dev.puttsmith.workbench.core.documents;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Tile;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.UserPrompts.Answer;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ClosingTest extends WorkbenchTestBase {
  enum Way {
    TAB,
    WINDOW,
    PROJECT
  }

  @ParameterizedTest
  @EnumSource
  void cancelKeepsTheWorkOpen(Way way) throws IOException {
    assertThat(paintAndClose(way, Answer.CANCEL)).isFalse();

    assertThat(bench.user.heard).containsExactly("save [holes.golf]");
    assertThat(bench.workspace.root().getValue()).isEqualTo(bench.project);
    assertThat(bench.holes().text().get()).contains(".~.");
  }

  @ParameterizedTest
  @EnumSource
  void saveWritesIt(Way way) throws IOException {
    assertThat(paintAndClose(way, Answer.KEEP)).isTrue();

    assertThat(bench.file("holes.golf")).content().contains(".~.");
  }

  @ParameterizedTest
  @EnumSource
  void discardLeavesTheFileAndNothingToRecover(Way way) throws IOException {
    assertThat(paintAndClose(way, Answer.DISCARD)).isTrue();
    bench.close();

    assertThat(bench.file("holes.golf")).hasContent(HeadlessWorkbench.HOLES);
    try (HeadlessWorkbench next = HeadlessWorkbench.startedIn(folder)) {
      assertThat(next.user.heard).isEmpty();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aSaveThatFailsStopsTheClosing(Way way) throws IOException {
    bench.file("holes.golf").toFile().setReadOnly();

    assertThat(paintAndClose(way, Answer.KEEP)).isFalse();
    assertThat(bench.holes().text().get()).contains(".~.");
  }

  @Test
  void theViewsGoBackToTheFileWhenItsChangesAreDiscarded() throws IOException {
    paintAndClose(Way.TAB, Answer.DISCARD);

    bench.ui.await(() -> bench.snapshot("holes.golf").text().equals(HeadlessWorkbench.HOLES));
    assertThat(bench.shown().hole().map().cellsOf(Tile.WATER)).isEmpty();
  }

  @Test
  void withoutUnsavedWorkNothingIsAsked() {
    assertThat(bench.workspace.close(bench.holes())).isTrue();

    assertThat(bench.user.heard).isEmpty();
    assertThat(bench.workspace.documents().getValue()).isEmpty();
  }

  private boolean paintAndClose(Way way, Answer answer) throws IOException {
    bench.paint(1, 1, '~');
    bench.user.answer = answer;
    return switch (way) {
      case TAB -> bench.workspace.close(bench.holes());
      case WINDOW -> bench.workspace.askAboutUnsavedWork();
      case PROJECT -> bench.workspace.openProject(Files.createDirectory(folder.resolve("other")));
    };
  }
}
