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

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onExample("impossible");

  private static VirtualDesktop desktop;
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

    assertThat(ProblemsOnScreen.copyWithAnError(desktop))
        .containsPattern("01-first-putt.golf:5:.*ragged-row");

    desktop.press("ctrl+z");
    Await.until("the star to go", () -> desktop.title().startsWith("01-first-putt.golf"));
  }

  @Test
  @Order(2)
  void paintingACellChangesOneCharacterAndUndoRestoresIt() {
    PlanOnScreen plan = PlanOnScreen.find(desktop, 5, 8);
    desktop.press("alt+3");
    desktop.type("~");
    desktop.click(plan.at(0, 1));
    assertThat(WORKBENCH.save(FILE)).isEqualTo(original.replace("..H..", "~.H.."));

    desktop.press("ctrl+z");
    assertThat(WORKBENCH.save(FILE)).isEqualTo(original);
  }

  @Test
  @Order(3)
  void aPuttIsSunkAndSavedAsTheSolution() {
    Await.until(
        "the preview",
        () -> desktop.screenshot().count(Screenshot.near(PREVIEW_HEADING, 0)) > 1000);

    desktop.press("F5", "Up", "space", "ctrl+F5");

    assertThat(WORKBENCH.save(FILE))
        .containsPattern("solution \\{\\s+shot angle 0 speed [\\d.]+\\s+}");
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
}
