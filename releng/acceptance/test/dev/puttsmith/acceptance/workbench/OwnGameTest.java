package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import dev.puttsmith.acceptance.StrictExportSchema;
import dev.puttsmith.acceptance.Terminal;
import java.awt.Point;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A designer makes the beginnings of a game in a new project, and never types in the text. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class OwnGameTest {
  private static final int PLUS = 0x3fa45b;
  private static final int NEW_TILE = 0x9b7fd4;
  private static final int NEW_ENTITY = 0xe8578a;
  private static final Rectangle OWN_TILES = new Rectangle(210, 238, 215, 26);
  private static final Rectangle ENTITIES = new Rectangle(210, 372, 215, 26);
  private static final Rectangle MAP = new Rectangle(450, 145, 530, 420);
  private static final Rectangle FORM = new Rectangle(1002, 440, 360, 304);
  private static final Rectangle TREE = new Rectangle(0, 100, 200, 380);
  private static final int FIRST_ROW = 113;
  private static final int ROW = 23;

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile("notes.golf", "");

  private static VirtualDesktop desktop;
  private static PlanOnScreen plan;

  @BeforeAll
  static void startAProject() {
    desktop = WORKBENCH.desktop();
    desktop.press("ctrl+shift+F2", "ctrl+shift+n");
    answer("New Project", "Caves");
    desktop.awaitTitle("01-opener.golf – caves");
    plan = PlanOnScreen.find(desktop, 5, 8);
  }

  @Test
  @Order(1)
  void theLayoutForPaintingHasALargePlan() {
    assertThat(plan.tile()).isGreaterThan(40);
  }

  @Test
  @Order(2)
  void aNewTileIsPaintedAtOnce() {
    desktop.click(new Point(381, 251));
    answer("New Tile", "Lava");
    click(OWN_TILES, NEW_TILE);
    desktop.click(plan.at(1, 5));

    awaitSaved("holes/01-opener.golf", ".l...");
  }

  @Test
  @Order(3)
  void aNewEntityGetsALinkInItsForm() {
    desktop.click(new Point(225, 385));
    answer("New Entity", "Coin");
    awaitColour(ENTITIES, NEW_ENTITY);
    click(new Rectangle(FORM.x, 630, 40, 40), PLUS);
    desktop.awaitPopups(1);
    desktop.press("Down", "Return");
    awaitSaved("tiles.golf", "field value1 number");
    awaitColour(new Rectangle(FORM.x, 710, 40, 34), PLUS);
    desktop.click(new Point(1200, 599));
    desktop.press("Tab", "End");
    awaitSaved("tiles.golf", "field value1 one of");
    desktop.press("Up");

    awaitSaved("tiles.golf", "field value1 link");
  }

  @Test
  @Order(4)
  void twoArePlacedAndOneIsLinkedToTheOther() {
    click(ENTITIES, NEW_ENTITY);
    desktop.click(plan.at(0, 1));
    awaitColour(MAP, NEW_ENTITY);
    desktop.click(plan.at(4, 5));
    awaitSaved("holes/01-opener.golf", "place Coin at (4, 5)");
    desktop.click(new Point(1120, 491));
    desktop.press("Tab", "End");

    awaitSaved("holes/01-opener.golf", "place Coin at (4, 5) { value1 Coin }");
  }

  @Test
  @Order(5)
  void aHoleIsDuplicatedAFileIsDraggedAndAnotherGoesToTheTrash() {
    desktop.rightClick(row(3));
    desktop.awaitPopups(1);
    desktop.press("u");
    desktop.awaitTitle("03-opener.golf");
    awaitSaved("course.golf", "holes Opener, Corner, Opener2");

    desktop.xdotool(
        "mousemove 100 %d mousedown 1 sleep 0.2 mousemove 100 145 sleep 0.2 mousemove 100 152 sleep 0.2 mousemove 100 %d sleep 0.3 mouseup 1"
            .formatted(row(1).y, row(2).y));
    awaitSaved("holes/01-opener.golf", "use \"tiles.golf\"");

    Await.until(
        "the moved file in the tree",
        () ->
            desktop
                    .screenshot()
                    .within(new Rectangle(0, row(1).y - 8, 40, 16))
                    .count(Screenshot.near(PLUS, 40))
                == 0);
    desktop.rightClick(row(3));
    desktop.awaitPopups(1);
    desktop.press("d");
    desktop.awaitTitle("Delete File");
    desktop.press("alt+d");
    awaitSaved("course.golf", "holes Opener, Opener2");
    assertThat(WORKBENCH.home().resolve(".local/share/Trash/files/02-corner.golf"))
        .content()
        .contains("hole Corner");
  }

  @Test
  @Order(6)
  void theExportHoldsItAll() throws IOException {
    Terminal.in(project()).run("puttsmith export . --format json --out out").fine();
    String export = Files.readString(project().resolve("out/course.json"));

    assertThat(StrictExportSchema.violationsIn(export)).isEmpty();
    assertThat(new ObjectMapper().readTree(export).get("holes"))
        .hasSize(2)
        .allSatisfy(
            hole -> {
              assertThat(hole.at("/legend/l/own").asText()).isEqualTo("Lava");
              assertThat(hole.at("/entities/1/properties/value1").asText())
                  .isEqualTo(hole.at("/entities/0/id").asText())
                  .isEqualTo("Coin");
            });
  }

  @Test
  @Order(7)
  void aDetachedPreviewGoesOnShowingAndResetLayoutBringsItBack() {
    desktop.rightClick(new Point(1030, 89));
    desktop.awaitPopups(1);
    desktop.press("Down", "Return");
    Await.until("a second window", () -> desktop.windows().size() == 2);
    awaitSky(new Rectangle(0, 75, 1366, 690));

    desktop.click(new Point(343, 59));
    Await.until("one window", () -> desktop.windows().size() == 1);
    Await.until(
        "the standard layout",
        () ->
            desktop
                    .screenshot()
                    .within(new Rectangle(1000, 420, 360, 80))
                    .count(Screenshot.near(0xffffff, 20))
                < 14_000);
    awaitSky(new Rectangle(1000, 100, 360, 400));
  }

  private static void awaitSky(Rectangle area) {
    Await.until(
        "the preview's sky",
        () -> desktop.screenshot().within(area).count(Screenshot.near(0x8ec8f2, 24)) > 3000);
  }

  private static Path project() {
    return WORKBENCH.home().resolve("caves");
  }

  private static Point row(int index) {
    return new Point(TREE.width / 2, FIRST_ROW + index * ROW);
  }

  private static void answer(String dialog, String text) {
    desktop.awaitTitle(dialog);
    desktop.type(text);
    desktop.press("Return");
    desktop.awaitTitle("Puttsmith");
  }

  private static Rectangle awaitColour(Rectangle area, int colour) {
    return Await.value(
        "#%06x in %s".formatted(colour, area),
        () ->
            desktop
                .screenshot()
                .within(area)
                .boundsOf(Screenshot.near(colour, colour == PLUS ? 40 : 2)));
  }

  private static void click(Rectangle area, int colour) {
    desktop.click(Screenshot.middleOf(awaitColour(area, colour)));
  }

  /** Saves all, once, unless the workbench has written it by itself. */
  private static void awaitSaved(String file, String words) {
    BooleanSupplier written =
        () -> WORKBENCH.read(project().resolve(file).toString()).contains(words);
    Await.until(
        "a change of " + file, () -> written.getAsBoolean() || desktop.title().startsWith("*"));
    desktop.press("ctrl+shift+s");
    Await.until(words + " in " + file, written);
    Await.until("the star to go", () -> !desktop.title().startsWith("*"));
  }
}
