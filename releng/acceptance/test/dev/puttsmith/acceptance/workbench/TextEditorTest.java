package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** Each test ends with the text as it began. The file has CRLF, which every step must keep. */
class TextEditorTest {
  private static final String FILE = "course.golf";
  private static final String OTHER = "hole Two {\n  map {\n    H\n    S\n  }\n}\n";
  private static final String TEXT =
      """
      use "two.golf"

      course C {
        holes One, Two
      }

      hole One {
        par 2
        map {
          .H.
          ...
          .S.
        }
      }
      """;

  private static final IntPredicate TEMPLATE_ICON = Screenshot.near(0x3fa45b, 30);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(FILE, crlf(TEXT)).with("two.golf", OTHER);

  private static VirtualDesktop desktop;

  @BeforeAll
  static void theTextHasTheKeyboardFromTheStart() {
    desktop = WORKBENCH.desktop();
    desktop.press("ctrl+a");
    assertThat(desktop.copy()).isEqualToNormalizingNewlines(TEXT);
  }

  @AfterEach
  void pasteTheTextBack() {
    if (!WORKBENCH.read(FILE).equals(crlf(TEXT))) {
      desktop.setClipboard(TEXT);
      desktop.press("ctrl+a", "ctrl+v");
      assertSaved(TEXT);
    }
  }

  @Test
  void blocksAreIndentedAndClosedAsTheyAreTyped() {
    desktop.press("ctrl+End");
    desktop.type("player P {");
    desktop.press("Return");
    desktop.type("aim 3");

    assertSaved(TEXT + "player P {\n  aim 3\n}");
  }

  @Test
  void aTemplateIsFilledInFromStopToStop() {
    goTo(8);
    Rectangle firstIcon = new Rectangle(260, 260, 70, 55);
    desktop.press("End", "Return", "g", "a", "ctrl+space");
    // The list comes at once, and its proposals later.
    Await.until(
        "the template's icon",
        () -> desktop.screenshot().within(firstIcon).count(TEMPLATE_ICON) > 0);
    desktop.press("Return", "1", "Tab", "1", "Tab", "2", "Return");

    assertSaved(TEXT.replace("par 2", "par 2\n  gate at (1, 1) length 2 amplitude 1 speed 1.6"));
  }

  @Test
  void aQuickFixMendsWhatWasJustTyped() {
    goTo(11);
    desktop.press("End", "BackSpace", "x");
    assertSaved(TEXT.replace("...", "..x"));

    desktop.press("ctrl+1");
    desktop.awaitPopups(1);
    desktop.press("Return");

    assertSaved(TEXT);
  }

  @Test
  void linesAreShiftedCommentedAndFormatted() {
    goTo(10);
    desktop.press("shift+Down", "shift+Down", "Tab", "Tab", "shift+Tab");
    assertSaved(TEXT.replace(".H.", "  .H.").replace("...", "  ..."));

    desktop.press("ctrl+slash");
    assertSaved(TEXT.replace(".H.", "  // .H.").replace("...", "  // ..."));

    desktop.press("ctrl+slash");
    assertSaved(TEXT.replace(".H.", "  .H.").replace("...", "  ..."));

    desktop.press("ctrl+shift+f");
    assertSaved(TEXT);
  }

  @Test
  void replacingAllIsOneStepToUndo() {
    desktop.press("ctrl+Home", "ctrl+f");
    desktop.type("One");
    desktop.press("Tab");
    desktop.type("Uno");
    desktop.press("ctrl+Return", "Escape");
    assertSaved(TEXT.replace("One", "Uno"));

    desktop.press("ctrl+z");

    assertSaved(TEXT);
  }

  @Test
  void foldedLinesAreCopiedToo() {
    goTo(10);
    String typed = TEXT.replace("  }\n}", "  }\nx}");

    desktop.press("ctrl+period", "Down", "x", "ctrl+a");

    assertThat(desktop.copy()).isEqualToNormalizingNewlines(typed);
    assertSaved(typed);
  }

  @Test
  void aNameLeadsToAnotherFileAndIsRenamedInBoth() {
    goTo(4);
    desktop.press("End", "F3");
    desktop.awaitTitle("two.golf");

    desktop.press("F2");
    answer("Rename", "Deux");
    desktop.awaitTitle("*two.golf");
    desktop.press("ctrl+shift+s");

    Await.until(
        "both files",
        () ->
            WORKBENCH.read("two.golf").equals(OTHER.replace("Two", "Deux"))
                && WORKBENCH.read(FILE).contains("One, Deux"));
    desktop.press("ctrl+z", "ctrl+s", "ctrl+w");
    desktop.awaitTitle(FILE);
    assertThat(WORKBENCH.read("two.golf")).isEqualTo(OTHER);
  }

  private static void goTo(int line) {
    desktop.press("ctrl+l");
    answer("Go to Line", Integer.toString(line));
    desktop.awaitTitle(FILE);
  }

  private static void answer(String dialog, String text) {
    desktop.awaitTitle(dialog);
    desktop.type(text);
    desktop.press("Return");
  }

  private static void assertSaved(String text) {
    assertThat(WORKBENCH.save(FILE)).isEqualTo(crlf(text));
  }

  private static String crlf(String text) {
    return text.replace("\n", "\r\n");
  }
}
