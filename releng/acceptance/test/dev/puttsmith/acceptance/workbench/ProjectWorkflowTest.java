package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One sitting with the wizards, the project tree, the course view and the export dialog. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ProjectWorkflowTest {
  private static final int CHOSEN_CARD = 0xd6e7fb;
  private static final String EXPORTED = "out/course.json";

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(
              "course.golf", "use \"holes\"\n\ncourse Links {\n  holes One, Two, Three\n}\n")
          .with("holes/1-one.golf", hole("One"))
          .with("holes/2-two.golf", hole("Two"))
          .with("holes/3-three.golf", hole("Three"))
          .with("holes/notes.golf", "");

  private static VirtualDesktop desktop;

  @BeforeAll
  static void sitDown() {
    desktop = WORKBENCH.desktop();
    awaitFront("course.golf");
  }

  @Test
  @Order(1)
  void aDraggedCardChangesTheOrderOfPlayAndUndoChangesItBack() {
    desktop.press("alt+5", "Home");
    Rectangle card = awaitChosenCard();
    Point grip = Screenshot.middleOf(card);

    desktop.drag(grip, new Point(grip.x + 2 * card.width, grip.y));
    assertSavedCourseLists("Two, Three, One");

    desktop.press("ctrl+z");
    assertSavedCourseLists("One, Two, Three");
  }

  @Test
  @Order(2)
  void keysMoveACardAndNextHoleFollowsTheNewOrder() {
    // Each of these keys comes before the edit of the last has been read.
    desktop.press("alt+5", "End", "shift+Left", "shift+Left", "shift+Right", "space");
    awaitFront("*3-three.golf");
    desktop.press("ctrl+shift+s");
    Await.until(
        "the new order", () -> WORKBENCH.read("course.golf").contains("holes One, Three, Two\n"));

    awaitFront("3-three.golf");
    desktop.press("Home", "space");
    awaitFront("1-one.golf");
    desktop.press("alt+Next");
    awaitFront("3-three.golf");
    desktop.press("alt+Prior");
    awaitFront("1-one.golf");
  }

  @Test
  @Order(3)
  void aNewHoleGetsASafeFileAndJoinsTheCourse() {
    fillIn("ctrl+n", "New Hole", "../Rock & Roll");

    awaitFront("4-rock-roll.golf");
    assertThat(WORKBENCH.read("holes/4-rock-roll.golf"))
        .startsWith("hole RockRoll \"../Rock & Roll\"");
    assertThat(WORKBENCH.read("course.golf")).contains("One, Three, Two, RockRoll");
  }

  @Test
  @Order(4)
  void theTreeHasFollowedAndRenamesAndOpensByKeys() {
    desktop.press("alt+1");
    fillIn("F2", "Rename File", "4-rock");

    awaitFront("4-rock.golf");
    assertThat(WORKBENCH.project().resolve("holes/4-rock-roll.golf")).doesNotExist();
    desktop.press("alt+1", "Home", "Return");
    awaitFront("course.golf");
  }

  @Test
  @Order(5)
  void theExportAsksAboutUnsavedWorkAndThenFollowsEverySave() {
    desktop.press("alt+5", "End", "shift+Home", "ctrl+e");
    desktop.awaitTitle("Export");
    desktop.press("ctrl+a");
    desktop.type("out");
    desktop.press("alt+s", "alt+e");
    desktop.awaitTitle("Unsaved changes");
    desktop.press("Return");

    awaitFront("course.golf");
    assertThat(WORKBENCH.read(EXPORTED)).containsSubsequence("\"RockRoll\"", "\"One\"");

    desktop.press("ctrl+z", "ctrl+s");
    Await.until("the export on save", () -> exported("One") < exported("RockRoll"));
  }

  @Test
  @Order(6)
  void aNewProjectOpensAndRecentLeadsBack() {
    fillIn("ctrl+shift+n", "New Project", "Sea Side");

    desktop.awaitTitle("sea-side – Puttsmith");
    assertThat(WORKBENCH.home().resolve("sea-side/course.golf")).content().contains("\"Sea Side\"");

    desktop.press("alt+f", "r", "2");
    desktop.awaitTitle("project – Puttsmith");
    desktop.press("alt+5", "Home");
    awaitChosenCard();
    desktop.press("End", "space");
    awaitFront("4-rock.golf");
  }

  @Test
  @Order(7)
  void theExportDialogRemembersItsFolder() throws IOException {
    Files.delete(WORKBENCH.project().resolve(EXPORTED));

    desktop.press("ctrl+e");
    desktop.awaitTitle("Export");
    desktop.press("Return");

    Await.until("the export", () -> exported("One") > 0);
    desktop.awaitTitle("Puttsmith");
  }

  @Test
  @Order(8)
  void aFileInACodePageIsConvertedOnlyFromTheEncodingThatIsChosen() throws IOException {
    String text = "// Лунка\n";
    Files.writeString(
        WORKBENCH.project().resolve("holes/notes.golf"), text, Charset.forName("windows-1251"));

    desktop.press("alt+1", "End", "Return");
    desktop.awaitTitle("Convert to UTF-8");
    desktop.press("Return", "Down", "Down", "Down", "Return");

    awaitFront("notes.golf");
    assertThat(WORKBENCH.read("holes/notes.golf")).isEqualTo(text);
  }

  private static String hole(String name) {
    return "hole " + name + " {\n  par 2\n  map {\n    .H.\n    ...\n    .S.\n  }\n}\n";
  }

  private static void fillIn(String key, String dialog, String text) {
    desktop.press(key);
    desktop.awaitTitle(dialog);
    desktop.type(text);
    desktop.press("Return");
  }

  /** Waits until this file is in front and nothing is unsaved. */
  private static void awaitFront(String file) {
    Await.until(file + " in front", () -> desktop.title().startsWith(file + " – "));
  }

  private static Rectangle awaitChosenCard() {
    Rectangle middlePane = new Rectangle(570, 130, 400, 400);
    return Await.value(
        "a chosen card",
        () ->
            desktop
                .screenshot()
                .within(middlePane)
                .boundsOf(Screenshot.near(CHOSEN_CARD, 0))
                .filter(box -> box.width > 100));
  }

  private static void assertSavedCourseLists(String holes) {
    assertThat(WORKBENCH.save("course.golf")).contains("holes " + holes + "\n");
  }

  private static int exported(String hole) {
    return WORKBENCH.read(EXPORTED).indexOf('"' + hole + '"');
  }
}
