package dev.puttsmith.acceptance.workbench;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.Optional;

/** What a user who has just unpacked an archive does in the window of a new project. */
final class FirstSitting {
  private static final int PREVIEW_HEADING = 0xfff4dc;

  private FirstSitting() {}

  /** The box round the headings, which a cropped preview would lack. */
  static Rectangle previewHeadings(VirtualDesktop desktop) {
    desktop.awaitTitle("01-opener.golf");
    Rectangle top = new Rectangle(1400, 100, 520, 110);
    return Await.value(
        "the preview",
        () ->
            Optional.of(desktop.screenshot().within(top))
                .filter(part -> part.count(Screenshot.near(PREVIEW_HEADING, 0)) > 1000)
                .flatMap(part -> part.boundsOf(Screenshot.near(PREVIEW_HEADING, 0))));
  }

  static void paintAndSave(VirtualDesktop desktop, Path project) {
    PlanOnScreen plan = PlanOnScreen.find(desktop, 5, 8);
    desktop.click(plan.at(4, 7));
    desktop.type("~");
    desktop.click(plan.at(0, 1));
    Await.until("unsaved work", () -> desktop.title().startsWith("*"));
    desktop.press("ctrl+s");
    Await.until("the star to go", () -> !desktop.title().startsWith("*"));

    assertThat(project.resolve("holes/01-opener.golf")).content().contains("~.H..");
  }
}
