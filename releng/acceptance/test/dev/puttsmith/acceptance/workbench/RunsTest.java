package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.RegisterExtension;

/** One sitting with a run: its seeds, a test-play to the end, and its balance. */
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class RunsTest {
  private static final String TEXT =
      """
      piece Porch {
        role start
        map {
          ...
          ...
          .S.
        }
      }

      piece Lane {
        role green
        map {
          ...
          ...
          ...
        }
      }

      piece Bowl {
        role finish
        map {
          .H.
          ...
          ...
        }
      }

      run Short {
        holes 2
        grid 1 by 3
        side 3
        encounter Bricks at 2
      }

      artifact BigCup {
        cup 150%
      }

      consequence Fog {
        guide 50%
      }

      encounter Bricks {
        game breakout
      }
      """;

  private static final Rectangle PREVIEW = new Rectangle(990, 100, 376, 420);
  private static final Rectangle BELOW = new Rectangle(220, 560, 760, 180);
  private static final IntPredicate CREAM = Screenshot.near(0xfff4dc, 0);
  private static final IntPredicate GREEN = Screenshot.near(0x2a9a4a, 0);
  private static final IntPredicate BLUE = Screenshot.near(0x2f7fd1, 0);
  private static final IntPredicate RED = Screenshot.near(0xc62f35, 0);
  private static final IntPredicate CASUAL_PLAYER = Screenshot.near(0xf59e2c, 4);

  /** More pixels than the small buttons over a hole have, and fewer than one on a card. */
  private static final int BUTTON = 1800;

  @RegisterExtension
  static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile("run.golf", TEXT);

  private final VirtualDesktop desktop = WORKBENCH.desktop();

  @Test
  @Order(1)
  void aRunIsPlayedFromItsLoadoutToItsResults() {
    desktop.press("F9");
    await("the loadout", true, true, false);
    desktop.press("Return");
    Await.until(
        "the first hole's heading",
        () -> look().boundsOf(CREAM).filter(box -> box.height < 40).isPresent());
    desktop.press("space");
    await("the hole's summary", true, false, false);
    desktop.press("Return");
    await("the ways to spin", true, true, true);
    desktop.press("Return", "Return");
    Rectangle won =
        Await.value(
            "the encounter, with Won beside Lost",
            () -> look().boundsOf(GREEN).filter(box -> box.height < 40 && box.width < 200));

    desktop.click(Screenshot.middleOf(won));

    await("the results", true, true, false);
  }

  @Test
  @Order(2)
  void theBalanceIsCharted() {
    desktop.press("F11");

    Await.until(
        "the casual player's wins",
        () -> desktop.screenshot().within(BELOW).count(CASUAL_PLAYER) > 300);
  }

  @Test
  @Order(3)
  void aSeedIsKeptAsAHoleInAFileOfItsOwn() {
    desktop.press("F4", "Right", "ctrl+F4");
    desktop.awaitTitle("Keep as a Hole");
    desktop.type("Second Seed");
    desktop.press("Return");

    Await.until("the hole's file", () -> WORKBENCH.read("second-seed.golf").endsWith("}\n"));
    assertThat(WORKBENCH.read("second-seed.golf"))
        .startsWith("hole SecondSeed \"Second Seed\" {\n  par ")
        .contains("    .H.\n" + "    ...\n".repeat(7) + "    .S.\n");
  }

  private void await(String what, boolean green, boolean blue, boolean red) {
    Await.until(what, () -> shows(green, blue, red));
  }

  /** Cards are told apart by the colours of their buttons. */
  private boolean shows(boolean green, boolean blue, boolean red) {
    Screenshot preview = look();
    return preview.count(GREEN) > BUTTON == green
        && preview.count(BLUE) > BUTTON == blue
        && preview.count(RED) > BUTTON == red;
  }

  private Screenshot look() {
    return desktop.screenshot().within(PREVIEW);
  }
}
