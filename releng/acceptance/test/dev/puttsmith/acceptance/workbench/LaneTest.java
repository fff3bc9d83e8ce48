package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.IntPredicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A lane is shaped on the plan, and its hole is moved on the site. */
class LaneTest {
  private static final String FILE = "lawn.golf";
  private static final String TEXT =
      """
      hole Lawn {
        lane {
          straight length 2
          green radius 0.6
        }
      }

      course Park {
        holes Lawn
        site width 4 depth 5 {
          place Lawn at (1, 4)
        }
      }
      """;

  private static final IntPredicate RAIL = Screenshot.near(0x96622f, 0);
  private static final IntPredicate LAWN = Screenshot.near(0xdbeabf, 0);
  private static final Rectangle PLAN = new Rectangle(705, 175, 270, 355);
  private static final Rectangle SITE = new Rectangle(590, 110, 385, 420);

  /** From the outside of one rail to that of the other, in metres. */
  private static final double LONG = 2.72;

  @RegisterExtension static final WorkbenchProcess WORKBENCH = WorkbenchProcess.onFile(FILE, TEXT);

  private final VirtualDesktop desktop = WORKBENCH.desktop();

  @Test
  void eachGestureIsOneStepOfTheText() {
    Rectangle rails = boxOf(RAIL, PLAN);
    double metre = rails.height / LONG;
    Point tee = new Point((int) rails.getCenterX(), (int) (rails.getMaxY() - 0.06 * metre));
    desktop.click(from(tee, 0, -0.6, metre));
    desktop.drag(from(tee, 0, -2, metre), from(tee, 0, -1.5, metre));
    assertThat(WORKBENCH.save(FILE)).isEqualTo(TEXT.replace("length 2", "length 1.5"));
    desktop.press("ctrl+z");
    assertThat(WORKBENCH.save(FILE)).isEqualTo(TEXT);
    Await.until("the plan to follow", () -> boxOf(RAIL, PLAN).equals(rails));

    desktop.press("g");
    desktop.click(from(tee, 0, -1.2, metre));
    assertThat(WORKBENCH.save(FILE)).contains("gate at (0, -1.2) length 0.6");

    desktop.press("ctrl+shift+i");
    Rectangle site = boxOf(LAWN, SITE);
    double onSite = site.height / 5.0;
    desktop.drag(
        from(site.getLocation(), 1, 3.3, onSite), from(site.getLocation(), 2.5, 2.8, onSite));
    assertThat(WORKBENCH.save(FILE)).contains("place Lawn at (2.5, 3.5)");
  }

  /** Waits until something of this colour is drawn at a size that can be worked on. */
  private Rectangle boxOf(IntPredicate colour, Rectangle part) {
    return Await.value(
        "a drawing",
        () -> desktop.screenshot().within(part).boundsOf(colour).filter(box -> box.height > 150));
  }

  private static Point from(Point origin, double right, double down, double metre) {
    return new Point(
        (int) Math.round(origin.x + right * metre), (int) Math.round(origin.y + down * metre));
  }
}
