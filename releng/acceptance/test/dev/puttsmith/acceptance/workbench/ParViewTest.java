package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ParViewTest {
  private static final String FILE = "holes.golf";
  private static final String TEXT =
      """
      hole Short {
        par 5 // far too kind
        map {
          .H.
          ...
          .S.
        }
      }

      hole Long {
        par 6
        map {
          .H.
          ...
          ...
          .S.
        }
      }
      """;

  /** Inside the stack that holds the Par and Difficulty parts. */
  private static final Rectangle BELOW = new Rectangle(220, 540, 760, 200);

  /** The same, less the key above the chart. */
  private static final Rectangle CHART = new Rectangle(220, 615, 760, 125);

  private static final IntPredicate CASUAL_PLAYER = Screenshot.near(0xf59e2c, 4);
  private static final IntPredicate FIX_BUTTON = Screenshot.near(0x3fa45b, 4);
  private static final IntPredicate TURF = Screenshot.near(0x4fc45f, 8);
  private static final IntPredicate GHOST_FRAME = Screenshot.near(0x9b5de5, 4);

  /** The map, without the palette. */
  private static final Rectangle PLAN = new Rectangle(705, 180, 260, 330);

  @RegisterExtension static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile(FILE, TEXT);

  private final VirtualDesktop desktop = WORKBENCH.desktop();

  @Test
  @Order(1)
  void oneClickWritesTheSuggestedParAndIsOneStepToUndo() {
    desktop.press("F6");
    Await.until("the casual player's histogram", () -> below().count(CASUAL_PLAYER) > 300);

    // The button's icon is the topmost green thing in the part.
    Point fix = below().find(FIX_BUTTON).get(0);
    desktop.click(new Point(fix.x, fix.y + 6));
    assertThat(WORKBENCH.save(FILE)).isEqualTo(TEXT.replace("par 5", "par 2"));

    desktop.press("ctrl+z");
    assertThat(WORKBENCH.save(FILE)).isEqualTo(TEXT);
  }

  @Test
  @Order(2)
  void aClickOnTheDifficultyChartGoesToThatHole() {
    desktop.press("shift+F6");
    Rectangle line =
        Await.value(
            "the casual player's line from hole to hole, which is wider than any histogram",
            () -> below().within(CHART).boundsOf(CASUAL_PLAYER).filter(box -> box.width > 330));

    desktop.click(new Point(line.x + line.width, line.y));
    desktop.press("F8");

    assertThat(WORKBENCH.save(FILE)).isEqualTo(TEXT.replace("par 6", "par 2"));
  }

  @Test
  @Order(3)
  void aSuggestionShowsOnThePlanAndIsOneStepToUndo() {
    String before = WORKBENCH.read(FILE);
    desktop.press("alt+7", "shift+F8");
    Point card =
        Await.value(
            "a suggestion's picture",
            () ->
                below().within(CHART).find(TURF).stream()
                    .filter(any -> below().count(CASUAL_PLAYER) == 0)
                    .findFirst());
    desktop.moveTo(card);
    Await.until(
        "its ghost on the plan", () -> desktop.screenshot().within(PLAN).count(GHOST_FRAME) > 40);

    desktop.click(card);

    assertThat(WORKBENCH.save(FILE))
        .contains("par 3")
        .isNotEqualTo(before.replace("par 2", "par 3"));
    desktop.press("ctrl+z");
    assertThat(WORKBENCH.save(FILE)).isEqualTo(before);
  }

  private Screenshot below() {
    return desktop.screenshot().within(BELOW);
  }
}
