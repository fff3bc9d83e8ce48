package dev.puttsmith.acceptance.workbench;

import java.awt.Rectangle;
import java.util.function.IntPredicate;

/** The list of problems, where a new user has it. */
final class ProblemsOnScreen {
  private static final Rectangle ICONS = new Rectangle(203, 612, 20, 120);
  private static final IntPredicate ERROR = Screenshot.near(0xe5484d, 8);

  private ProblemsOnScreen() {}

  /** Waits until an error is listed, and copies all rows by keys. They stay selected. */
  static String copyWithAnError(VirtualDesktop desktop) {
    desktop.press("alt+6");
    Await.until("an error in the list", () -> desktop.screenshot().within(ICONS).count(ERROR) > 40);
    desktop.press("ctrl+a");
    return desktop.copy();
  }
}
