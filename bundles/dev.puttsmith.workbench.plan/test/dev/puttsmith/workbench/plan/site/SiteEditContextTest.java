package dev.puttsmith.workbench.plan.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import dev.puttsmith.workbench.plan.editing.LandGrip;
import dev.puttsmith.workbench.plan.editing.PlanPointer;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SiteEditContextTest extends WorkbenchTestBase {
  private static final String SITE =
      """
      use "holes.golf"

      course Tour {
        holes Second, First
        site width 20 depth 10 {
          place Second at (2, 2) // by the gate
          path at (0, 9), (5, 9)
        }
      }
      """;

  private static final SiteItem SECOND = SiteItem.ofHole(0);
  private static final SiteItem FIRST = SiteItem.ofHole(1);

  private SiteEditContext editContext;

  @BeforeEach
  void lookAtTheSite() {
    editContext = new SiteEditContext(bench.selection, bench.workspace);
  }

  private void writeTheSite() {
    GolfDocument course = bench.open("course.golf");
    HeadlessWorkbench.replace(course, HeadlessWorkbench.COURSE, SITE);
    bench.read(course);
  }

  private String text() {
    return bench.open("course.golf").text().get();
  }

  private void pull(LandGrip<SiteArrangement> grip, double x, double y) {
    Point to = new Point(x, y);
    editContext.commit(
        grip.label(),
        arrangement(),
        grip.pull().apply(to, new PlanPointer(to, false, true, true)).thing());
    bench.settle();
  }

  private void move(SiteItem item, double x, double y) {
    pull(arrangement().bodyGrip(item, new Point(0, 9)), x, y);
  }

  private SiteArrangement arrangement() {
    return editContext.written().orElseThrow();
  }

  @Test
  void aHoleAndAPathAreMovedByTheirNumbersAlone() {
    writeTheSite();

    move(SECOND, 4.52, 3);
    move(SiteItem.ofFeature(0), 1, 8);

    assertThat(text())
        .isEqualTo(SITE.replace("(2, 2)", "(4.5, 3)").replace("(0, 9), (5, 9)", "(1, 8), (6, 8)"));
  }

  @Test
  void aHoleTurnsAboutItsMiddle() {
    writeTheSite();

    pull(arrangement().grips(SECOND).get(0), 9, 3.1);

    assertThat(text()).contains("place Second at (4, 2) heading 90 // by the gate");
  }

  @Test
  void aHoleWithoutABerthWaitsBelowTheSiteUntilItIsMoved() {
    writeTheSite();
    assertThat(arrangement().middleOf(1).y()).isGreaterThan(10);
    assertThat(editContext.breaches())
        .map(StandardsViolation::kind)
        .containsExactly(StandardsViolation.Kind.UNPLACED_HOLE);

    move(FIRST, 3, 3);

    assertThat(text()).contains("place First at (3, 3)");
    assertThat(editContext.breaches())
        .map(StandardsViolation::kind)
        .contains(StandardsViolation.Kind.HOLES_OVERLAP);
  }

  @Test
  void theFirstMoveWritesAWholeSite() {
    move(SECOND, 1, 1);

    assertThat(text()).containsSubsequence("site width", "place Second at (1, 1)", "place First");
    assertThat(editContext.breaches()).isEmpty();
  }

  @Test
  void aDragThatBeganBeforeTheTextChangedIsRefused() {
    SiteArrangement before = arrangement();
    writeTheSite();

    editContext.commit("Move", before, before.shifted(SECOND, 1, 1));

    assertThat(text()).isEqualTo(SITE);
    assertThat(editContext.statusMessage()).startsWith("Not done");
  }

  @Test
  void theChosenHoleIsOpened() {
    editContext.select(Optional.of(FIRST));

    assertThat(editContext.openSelection()).isTrue();
    bench.ui.await(() -> bench.shown().hole().name().equals("First"));
  }
}
