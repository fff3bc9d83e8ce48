package dev.puttsmith.workbench.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import org.junit.jupiter.api.Test;

class CourseOrderEditsTest extends WorkbenchTestBase {
  @Test
  void aMovedHoleIsShownWithItsCourseInFrontAndCanBeMovedBack() {
    CourseOrderEdits.move(
        bench.selection.course().getValue().orElseThrow(), 1, 0, bench.workspace, bench.selection);
    bench.settle();

    GolfDocument front = bench.selection.document().getValue().orElseThrow();
    assertThat(front.text().get()).contains("holes First, Second");
    assertThat(bench.selection.request().getValue().orElseThrow().document()).isEqualTo(front);
    assertThat(bench.shown().hole().name()).isEqualTo("First");
    front.undo();
    assertThat(front.text().get()).isEqualTo(HeadlessWorkbench.COURSE);
  }
}
