package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.acceptance.ProjectFolders;
import java.awt.Point;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** The window itself. Where a pane is shows by the coloured line under the active tab. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class WindowTest {
  private static final int LIGHT_PANEL = 0xf6f5f4;
  private static final int DARK_PANEL = 0x353535;
  private static final Set<Integer> ACCENTS = Set.of(0x1c6fd0, 0x6aaef5);
  private static final int INFO = 0x3b8fe0;
  private static final int SHORTEST_TAB = 24;
  private static final Point MENU_BAR = new Point(1000, 32);
  private static final int PULL = 120;
  private static final List<String> OTHER_PARTS =
      List.of(
          "alt+2 alt+3 alt+4 alt+5 alt+6 alt+7 alt+8 alt+9 alt+0 ctrl+shift+l ctrl+shift+i"
              .split(" "));
  private static final Point SHOW_INFOS = new Point(895, 598);
  private static final Point FIRST_PROBLEM = new Point(400, 622);
  private static final Rectangle SECOND_ICON = new Rectangle(203, 636, 20, 20);

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH =
      WorkbenchProcess.onFile(
              "one.golf", "hole One {\n  par 2\n  map {\n    .H.\n    .S.\n  }\n}\n")
          .with("two.golf", "hole Two {\n  map {\n    H\n    S\n  }\n}\n")
          .withOwnCaches();

  private static VirtualDesktop desktop;
  private static Point textTab;

  @BeforeAll
  static void sitDown() {
    desktop = WORKBENCH.desktop();
    desktop.awaitTitle("one.golf – project – Puttsmith");
  }

  @Test
  @Order(1)
  void aKeyReachesEachPart() {
    List<Point> visited = new ArrayList<>();
    desktop.press("alt+1");
    visited.add(awaitActiveTab(tab -> tab.x < 20 && tab.y < 200));
    for (String key : OTHER_PARTS) {
      desktop.press(key);
      visited.add(awaitActiveTab(tab -> !visited.contains(tab)));
    }
    textTab = visited.get(1);

    assertThat(visited).hasSize(12).doesNotHaveDuplicates();
  }

  @Test
  @Order(2)
  void aPaneIsMaximisedUntilAnotherIsWanted() {
    desktop.press("alt+4", "ctrl+m");
    awaitActiveTab(tab -> tab.x < 40 && tab.y < 200);

    desktop.press("alt+2");
    awaitActiveTab(textTab::equals);
    desktop.doubleClick(new Point(textTab.x + 30, textTab.y - 10));
    awaitActiveTab(tab -> tab.x < 40);

    desktop.press("ctrl+m");
    awaitActiveTab(textTab::equals);
  }

  @Test
  @Order(3)
  void aThemeTriedInThePreferencesShowsAtOnceAndCancelTakesItBack() {
    desktop.press("ctrl+comma");
    desktop.awaitTitle("Preferences");
    desktop.press("End");
    awaitMenuBar(DARK_PANEL);

    desktop.press("Escape");
    awaitMenuBar(LIGHT_PANEL);
    desktop.awaitTitle("Puttsmith");
  }

  @Test
  @Order(4)
  void theHelpDialogsOpen() {
    desktop.press("F1");
    desktop.awaitTitle("Keyboard Shortcuts");
    desktop.press("Escape");
    desktop.awaitTitle("– Puttsmith");
    desktop.press("alt+h", "a");
    desktop.awaitTitle("About Puttsmith");
    desktop.press("Escape");
    desktop.awaitTitle("– Puttsmith");
  }

  @Test
  @Order(5)
  void theSelectedProblemIsHiddenAndTheThemeChanged() {
    desktop.press("alt+6");
    desktop.click(SHOW_INFOS);
    Await.until("both aces to be listed", WindowTest::listsTwoProblems);
    desktop.click(FIRST_PROBLEM);
    desktop.click(SHOW_INFOS);
    Await.until("the list to be empty", () -> !listsTwoProblems());

    desktop.press("ctrl+shift+t");
    awaitMenuBar(DARK_PANEL);
    desktop.press("ctrl+shift+t");
    awaitMenuBar(LIGHT_PANEL);
    desktop.click(SHOW_INFOS);

    Await.until("the aces to be listed again", WindowTest::listsTwoProblems);
    assertThat(WORKBENCH.log()).as("the console").isEmpty();
  }

  @Test
  @Order(6)
  void layoutAndThemeAreRestoredAndOldCachesGo() {
    Path oldCache = WORKBENCH.home().resolve(".cache/puttsmith/equinox/123");
    ProjectFolders.write(oldCache.resolve("config.ini"), "");
    Point sash = new Point(textTab.x - 3, 300);
    desktop.drag(sash, new Point(sash.x + PULL, sash.y));
    desktop.press("alt+2", "ctrl+shift+t");
    awaitMenuBar(DARK_PANEL);
    Point pulled = awaitActiveTab(tab -> tab.x > textTab.x + PULL - 10);

    desktop.press("ctrl+q");
    Await.until("the workbench to end", () -> !WORKBENCH.running());
    WORKBENCH.start();
    awaitMenuBar(DARK_PANEL);
    desktop.press("alt+2");
    awaitActiveTab(pulled::equals);
    assertThat(desktop.screenshot().colourAt(pulled.x + 2, pulled.y - 2))
        .as("the tab")
        .isEqualTo(DARK_PANEL);
    assertThat(oldCache).doesNotExist();
    assertThat(WORKBENCH.log()).as("the console").isEmpty();
    desktop.press("alt+w", "r");
    awaitActiveTab(textTab::equals);
  }

  @Test
  @Order(7)
  @Tag("full")
  void aSecondWorkbenchStartsBesideTheFirstEvenOnDamagedSettings() {
    ProjectFolders.write(
        WORKBENCH.home().resolve(".config/puttsmith/settings.properties"),
        "window.panes=stack.text=0\nwindow.placement=9999,9999 100x100\nlook.theme=\0\n");

    WORKBENCH.start();

    awaitMenuBar(LIGHT_PANEL);
    desktop.press("alt+2");
    awaitActiveTab(textTab::equals);
    assertThat(desktop.titles()).hasSize(2).allMatch(title -> title.endsWith("Puttsmith"));
    assertThat(WORKBENCH.log()).as("the console").isEmpty();
  }

  private static boolean listsTwoProblems() {
    return desktop.screenshot().within(SECOND_ICON).count(Screenshot.near(INFO, 8)) > 40;
  }

  private static void awaitMenuBar(int colour) {
    Await.until("the theme", () -> desktop.screenshot().colourAt(MENU_BAR.x, MENU_BAR.y) == colour);
  }

  private static Point awaitActiveTab(Predicate<Point> wanted) {
    return Await.value("another active tab", () -> activeTab(desktop.screenshot()).filter(wanted));
  }

  /** The left end of the first line of accent that has a bare panel above it, as a tab's has. */
  private static Optional<Point> activeTab(Screenshot screen) {
    return screen.within(new Rectangle(0, 70, 1300, 690)).find(ACCENTS::contains).stream()
        .filter(at -> Set.of(LIGHT_PANEL, DARK_PANEL).contains(screen.colourAt(at.x + 2, at.y - 2)))
        .filter(
            at ->
                screen.within(new Rectangle(at.x, at.y, SHORTEST_TAB, 1)).count(ACCENTS::contains)
                    == SHORTEST_TAB)
        .findFirst();
  }
}
