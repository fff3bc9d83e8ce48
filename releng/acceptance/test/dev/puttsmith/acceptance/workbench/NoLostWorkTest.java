package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** What other editors are known to lose, tried on the real process. Each step ends saved. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class NoLostWorkTest {
  private static final String FILE = "short.golf";
  private static final String HOLE =
      """
      hole Short {
        par 2
        map {
          .H.
          ...
          .S.
        }
      }
      //""";

  @RegisterExtension static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile(FILE, HOLE);

  private final VirtualDesktop desktop = WORKBENCH.desktop();

  @Test
  @Order(1)
  void aProblemIsListedCopiedAndFixedFromItsRow() throws IOException {
    assertEditorHolds(HOLE);
    writeOutside(HOLE.replace("...", ".?."));
    assertThat(ProblemsOnScreen.copyWithAnError(desktop))
        .matches("(?s)short.golf:5:6: error: .* \\[unknown-tile]\n.*");

    desktop.press("ctrl+1");

    assertThat(WORKBENCH.save(FILE)).isEqualTo(HOLE);
  }

  @Test
  @Order(2)
  void anOutsideChangeAsksAndIsNotOverwrittenUnasked() throws IOException {
    typeAtTheEnd(" mine");
    writeOutside(HOLE + " theirs");
    answer("Changed on disk", "Return");

    desktop.press("ctrl+s");
    answer("Overwrite", "Return");
    assertThat(WORKBENCH.read(FILE)).endsWith("theirs");

    desktop.press("ctrl+s");
    answer("Overwrite", "alt+o");
    Await.until("the save", () -> WORKBENCH.read(FILE).equals(HOLE + " mine"));
  }

  @Test
  @Order(3)
  void aFullDiskLeavesTheFileWholeAndTheWorkInTheEditor() throws Exception {
    String before = WORKBENCH.read(FILE);
    typeAtTheEnd(" more");

    limitFilesTo("20");
    desktop.press("ctrl+s");
    desktop.awaitTitle("Cannot save");
    limitFilesTo("unlimited");
    answer("Cannot save", "Return");
    assertThat(WORKBENCH.read(FILE)).isEqualTo(before);
    assertThat(WORKBENCH.project().toFile().list()).containsExactly(FILE);

    assertThat(WORKBENCH.save(FILE)).isEqualTo(before + " more");
  }

  @Test
  @Order(4)
  void aSecondWorkbenchTakesNothingAndAKillLosesNothing() throws IOException {
    String before = WORKBENCH.read(FILE);
    typeAtTheEnd(" precious");

    WORKBENCH.start();
    ProcessHandle second = WORKBENCH.process();
    assertEditorHolds(before);
    typeAtTheEnd(" idle");
    desktop.press("ctrl+q");
    desktop.awaitTitle("Unsaved changes");
    desktop.press("alt+d");
    Await.until("the second workbench to end", () -> !second.isAlive());

    WORKBENCH.kill();
    Files.write(recovery().resolve("junk.draft"), new byte[] {0, -1, 7});
    Files.writeString(Files.createDirectory(recovery().resolve("junk")).resolve("a.draft"), "?");
    WORKBENCH.start();
    answer("Recover unsaved work", "Return");
    assertThat(WORKBENCH.read(FILE)).isEqualTo(before);

    assertThat(WORKBENCH.save(FILE)).isEqualTo(before + " precious");
  }

  @Test
  @Order(5)
  void closingATabOrTheWindowAsks() {
    typeAtTheEnd(" last");
    desktop.press("ctrl+w");
    answer("Unsaved changes", "Escape");
    desktop.press("alt+F4");
    answer("Unsaved changes", "Escape");
    assertThat(WORKBENCH.read(FILE)).doesNotContain("last");

    desktop.press("ctrl+q");
    desktop.awaitTitle("Unsaved changes");
    desktop.press("Return");
    Await.until("the workbench to end", () -> !WORKBENCH.running());

    assertThat(WORKBENCH.read(FILE)).endsWith(" last");
  }

  private void assertEditorHolds(String text) {
    desktop.press("alt+2", "ctrl+a");
    assertThat(desktop.copy()).isEqualTo(text);
  }

  /** Returns once the words are in a recovery copy. */
  private void typeAtTheEnd(String words) {
    desktop.press("alt+2", "ctrl+End");
    desktop.type(words);
    Await.until("a recovery copy", () -> isRecoverable(words));
  }

  private void answer(String dialog, String key) {
    desktop.awaitTitle(dialog);
    desktop.press(key);
    desktop.awaitTitle(FILE + " ");
  }

  private static void writeOutside(String text) throws IOException {
    Files.writeString(WORKBENCH.project().resolve(FILE), text);
  }

  /** A write then fails part of the way through, just as on a full disk. */
  private static void limitFilesTo(String bytes) throws IOException, InterruptedException {
    Process limit =
        new ProcessBuilder(
                "prlimit", "--pid=" + WORKBENCH.process().pid(), "--fsize=" + bytes + ":")
            .start();
    assertThat(limit.waitFor()).isZero();
  }

  private static Path recovery() {
    return WORKBENCH.home().resolve(".local/state/puttsmith/recovery");
  }

  private static boolean isRecoverable(String words) {
    try (Stream<Path> files = Files.walk(recovery())) {
      for (Path draft :
          files
              .filter(
                  file ->
                      file.toString().endsWith(".draft") && file.toFile().length() > HOLE.length())
              .toList()) {
        if (Files.readString(draft).endsWith(words)) {
          return true;
        }
      }
      return false;
    } catch (IOException | UncheckedIOException beingReplaced) {
      return false;
    }
  }
}
