package dev.puttsmith.workbench.course;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.workbench.session.Bench;
import dev.puttsmith.workbench.session.GolfDocument;
import dev.puttsmith.workbench.session.OnBench;
import org.junit.jupiter.api.Test;

class CourseMovesTest extends OnBench {
  @Test
  void aMovedHoleIsShownWithItsCourseInFrontAndCanBeMovedBack() {
    CourseMoves.move(
        bench.selection.course().getValue().orElseThrow(), 1, 0, bench.workspace, bench.selection);

    GolfDocument front = bench.selection.document().getValue().orElseThrow();
    assertThat(front.text().get()).contains("holes First, Second");
    assertThat(bench.selection.request().getValue().orElseThrow().document()).isEqualTo(front);
    assertThat(bench.shown().hole().name()).isEqualTo("First");
    front.undo();
    assertThat(front.text().get()).isEqualTo(Bench.COURSE);
  }
}
