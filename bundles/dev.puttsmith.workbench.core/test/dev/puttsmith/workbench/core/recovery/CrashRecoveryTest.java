package dev.puttsmith.workbench.core.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.UserPrompts.Answer;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashRecoveryTest extends WorkbenchTestBase {
  @Test
  void unsavedWorkComesBackUnsavedAndUndoable() throws IOException {
    String work = workAndStop();

    try (HeadlessWorkbench next = restart(Answer.KEEP)) {
      assertThat(next.user.heard).containsExactly("restore [holes.golf]");
      assertThat(next.holes().text().get()).isEqualTo(work);
      assertThat(next.holes().dirty().getValue()).isTrue();
      assertThat(next.file("holes.golf")).hasContent(HeadlessWorkbench.HOLES);
      assertThat(drafts()).hasSize(1);

      next.holes().undo();
      assertThat(next.holes().text().get()).isEqualTo(HeadlessWorkbench.HOLES);
    }
    assertThat(recovery()).isEmptyDirectory();
  }

  @Test
  void junkInTheRecoveryFolderIsPassedOver() throws IOException {
    String work = workAndStop();
    Path real = drafts().get(0);
    Files.write(real.resolveSibling("noise.draft"), new byte[] {-1, -2, 0, 7});
    Files.writeString(real.resolveSibling("empty.draft"), "");
    Files.writeString(real.resolveSibling("cut.draft"), Files.readString(real).substring(0, 30));
    Files.writeString(
        real.resolveSibling("odd.draft"), "Puttsmith unsaved work 1\n::\nnone:x\n\ntext");
    Files.createDirectories(recovery().resolve("stray/folder.draft"));
    Files.writeString(recovery().resolve("notes.txt"), "junk");

    try (HeadlessWorkbench next = restart(Answer.KEEP)) {
      assertThat(next.user.heard).containsExactly("restore [holes.golf]");
      assertThat(next.holes().text().get()).isEqualTo(work);
    }
  }

  @ParameterizedTest
  @CsvSource({"CANCEL, 1", "KEEP, 1", "DISCARD, 0"})
  void itIsOfferedAgainUntilItIsSavedOrDiscarded(Answer answer, int offers) throws IOException {
    workAndStop();
    restart(answer).close();

    try (HeadlessWorkbench third = restart(Answer.CANCEL)) {
      assertThat(third.user.heard).hasSize(offers);
    }
  }

  @Test
  void itIsNeverTakenFromAWorkbenchThatStillRuns() throws IOException {
    bench.paint(1, 1, '~');
    bench.ui.await(() -> !drafts().isEmpty());

    try (HeadlessWorkbench second = restart(Answer.DISCARD)) {
      assertThat(second.user.heard).isEmpty();
    }
    assertThat(drafts()).hasSize(1);
  }

  @Test
  void savingRemovesTheCopy() {
    bench.paint(1, 1, '~');
    bench.ui.await(() -> !drafts().isEmpty());

    bench.workspace.save(bench.holes());
    bench.ui.await(() -> drafts().isEmpty());

    assertThat(bench.user.heard).isEmpty();
  }

  @Test
  void workOnAFileThatHasChangedSinceDoesNotOverwriteItUnasked() throws IOException {
    workAndStop();
    bench.write("holes.golf", HeadlessWorkbench.HOLES + "// theirs");

    try (HeadlessWorkbench next = restart(Answer.KEEP)) {
      assertThat(next.workspace.save(next.holes())).isFalse();
      assertThat(next.user.heard).endsWith("overwrite [holes.golf]");
    }
  }

  @Test
  void workOnAFileThatHasGoneComesBackToo() throws IOException {
    String work = workAndStop();
    Files.delete(bench.file("holes.golf"));

    try (HeadlessWorkbench next = restart(Answer.KEEP)) {
      next.workspace.save(next.holes());
      assertThat(next.file("holes.golf")).usingCharset(StandardCharsets.UTF_8).hasContent(work);
    }
  }

  @Test
  void itWaitsForItsOwnProject() throws IOException {
    workAndStop();

    try (HeadlessWorkbench next = new HeadlessWorkbench(folder)) {
      next.session.start(
          Optional.of(Files.createDirectory(folder.resolve("other"))), next.examples());
      next.session.offerRecovery();
      assertThat(next.user.heard).isEmpty();

      next.workspace.openProject(next.project);
      assertThat(next.user.heard).containsExactly("restore [holes.golf]");
    }
  }

  @Test
  void theUserHearsWhenNoCopyCanBeKept() throws IOException {
    Files.writeString(recovery(), "a file in the way");

    bench.paint(1, 1, '~');
    bench.ui.await(() -> !bench.user.heard.isEmpty());

    assertThat(bench.user.heard).singleElement().asString().contains("Cannot keep recovery copies");
  }

  private String workAndStop() throws IOException {
    bench.paint(1, 1, '~');
    HeadlessWorkbench.type(bench.holes(), 3, "Grün\r\n// ");
    String work = bench.holes().text().get();
    bench.close();
    return work;
  }

  private HeadlessWorkbench restart(Answer answer) {
    HeadlessWorkbench next = new HeadlessWorkbench(folder);
    next.user.answer = answer;
    next.start();
    return next;
  }

  private Path recovery() {
    return bench.folders.state().resolve("recovery");
  }

  private List<Path> drafts() {
    return Stream.ofNullable(recovery().toFile().listFiles())
        .flatMap(Stream::of)
        .flatMap(session -> Stream.ofNullable(session.listFiles()).flatMap(Stream::of))
        .map(stored -> stored.toPath())
        .filter(stored -> stored.toString().endsWith(RecoveryDraft.SUFFIX))
        .toList();
  }
}
