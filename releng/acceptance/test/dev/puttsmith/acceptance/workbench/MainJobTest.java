package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A designer's whole round, through every part: write, paint, undo, play, save, export. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class MainJobTest {
  private static final String FILE = "holes/01-first-putt.golf";
  private static final int PREVIEW_HEADING = 0xfff4dc;

  @RegisterExtension static final Workbench WORKBENCH = Workbench.onExample("impossible");

  private static Desktop desktop;
  private static String original;

  @BeforeAll
  static void openTheFirstHole() {
    desktop = WORKBENCH.desktop();
    original = WORKBENCH.read(FILE);
    PlanOnScreen.find(desktop, 5, 8);
    desktop.press("alt+5", "Home", "Return");
    desktop.awaitTitle("01-first-putt.golf");
  }

  @Test
  @Order(1)
  void aTypedErrorIsListed() {
    desktop.press("alt+2", "ctrl+Home", "Down", "Down", "Down", "Down", "End");
    desktop.type(".");

    Await.until(
        "the error in the list of problems",
        () -> {
          desktop.press("alt+6", "ctrl+a", "ctrl+c");
          return desktop
              .clipboard()
              .lines()
              .anyMatch(row -> row.matches(".*01-first-putt.golf:5:.*ragged-row.*"));
        });

    desktop.press("ctrl+z");
    awaitUnsaved(false);
  }

  @Test
  @Order(2)
  void paintingACellChangesOneCharacterAndUndoRestoresIt() {
    PlanOnScreen plan = PlanOnScreen.find(desktop, 5, 8);
    desktop.press("alt+3");
    desktop.type("~");
    desktop.click(plan.at(0, 1));
    assertThat(save()).isEqualTo(original.replace("..H..", "~.H.."));

    desktop.press("ctrl+z");
    assertThat(save()).isEqualTo(original);
  }

  @Test
  @Order(3)
  void aPuttIsSunkAndSavedAsTheSolution() {
    Await.until(
        "the preview",
        () -> desktop.screenshot().count(Screenshot.near(PREVIEW_HEADING, 0)) > 1000);

    desktop.press("F5", "Up", "space", "ctrl+F5");

    assertThat(save()).containsPattern("solution \\{\\s+shot angle 0 speed [\\d.]+\\s+}");
  }

  @Test
  @Order(4)
  void theCourseIsExported() {
    desktop.press("ctrl+e");
    desktop.awaitTitle("Export");
    desktop.press("Return");

    desktop.awaitTitle("Puttsmith");
    assertThat(WORKBENCH.read("export/course.json"))
        .containsSubsequence("Mini Golf Impossible", "FirstPutt", "Dogleg", "PortalMaze");
  }

  private static String save() {
    awaitUnsaved(true);
    desktop.press("ctrl+s");
    awaitUnsaved(false);
    return WORKBENCH.read(FILE);
  }

  private static void awaitUnsaved(boolean unsaved) {
    String title = (unsaved ? "*" : "") + "01-first-putt.golf";
    Await.until("the title " + title, () -> desktop.title().startsWith(title));
  }
}
