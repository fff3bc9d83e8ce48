package dev.puttsmith.acceptance.workbench;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class ParViewTest {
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

  private static final IntPredicate CASUAL_PLAYER = Screenshot.near(0xf59e2c, 4);
  private static final IntPredicate FIX_BUTTON = Screenshot.near(0x3fa45b, 4);

  @RegisterExtension static final Workbench WORKBENCH = Workbench.onFile("holes.golf", TEXT);

  private final Desktop desktop = WORKBENCH.desktop();

  @Test
  @Order(1)
  void oneClickWritesTheSuggestedParAndNothingElse() {
    Await.until(
        "the casual player's histogram",
        () -> {
          // The key does nothing until the file has been read.
          desktop.press("F6");
          return below().count(CASUAL_PLAYER) > 300;
        });

    // The button's icon is the topmost green thing in the part.
    Point fix = below().find(FIX_BUTTON).get(0);
    desktop.click(new Point(fix.x, fix.y + 6));

    saveUntil(TEXT.replace("par 5", "par 2"));
  }

  @Test
  @Order(2)
  void theFixIsOneStepToUndo() {
    desktop.press("ctrl+z");

    saveUntil(TEXT);
  }

  @Test
  @Order(3)
  void aClickOnTheDifficultyChartGoesToThatHole() {
    Rectangle rightHalf = new Rectangle(620, 610, 360, 110);
    desktop.press("shift+F6");
    Await.until(
        "the chart in place of the histograms, with both holes checked",
        () -> {
          int orange = below().within(rightHalf).count(CASUAL_PLAYER);
          return orange > 20 && orange < 500;
        });

    desktop.click(Screenshot.middleOf(rightHalf));

    saveUntil(TEXT.replace("par 6", "par 2"), "F8");
  }

  private Screenshot below() {
    return desktop.screenshot().within(BELOW);
  }

  private void saveUntil(String text, String... keysFirst) {
    Await.until(
        "the file to read:\n" + text,
        () -> {
          Stream.of(keysFirst).forEach(desktop::press);
          desktop.press("ctrl+s");
          return WORKBENCH.read("holes.golf").equals(text);
        });
  }
}
