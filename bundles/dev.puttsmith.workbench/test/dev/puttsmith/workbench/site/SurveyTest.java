package dev.puttsmith.workbench.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.plan.editing.Peg;
import dev.puttsmith.workbench.plan.editing.Pointer;
import dev.puttsmith.workbench.session.Bench;
import dev.puttsmith.workbench.session.GolfDocument;
import dev.puttsmith.workbench.session.OnBench;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SurveyTest extends OnBench {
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

  private static final Plot SECOND = Plot.ofHole(0);
  private static final Plot FIRST = Plot.ofHole(1);

  private Survey survey;

  @BeforeEach
  void lookAtTheSite() {
    survey = new Survey(bench.selection, bench.workspace);
  }

  private void writeTheSite() {
    GolfDocument course = bench.open("course.golf");
    Bench.replace(course, Bench.COURSE, SITE);
    bench.read(course);
  }

  private String text() {
    return bench.open("course.golf").text().get();
  }

  private void pull(Peg<Grounds> peg, double x, double y) {
    Point to = new Point(x, y);
    survey.commit(
        peg.label(), grounds(), peg.pull().apply(to, new Pointer(to, false, true, true)).thing());
  }

  private void move(Plot plot, double x, double y) {
    pull(grounds().body(plot, new Point(0, 9)), x, y);
  }

  private Grounds grounds() {
    return survey.written().orElseThrow();
  }

  @Test
  void aHoleAndAPathAreMovedByTheirNumbersAlone() {
    writeTheSite();

    move(SECOND, 4.52, 3);
    move(Plot.ofFeature(0), 1, 8);

    assertThat(text())
        .isEqualTo(SITE.replace("(2, 2)", "(4.5, 3)").replace("(0, 9), (5, 9)", "(1, 8), (6, 8)"));
  }

  @Test
  void aHoleTurnsAboutItsMiddle() {
    writeTheSite();

    pull(grounds().pegs(SECOND).get(0), 9, 3.1);

    assertThat(text()).contains("place Second at (4, 2) heading 90 // by the gate");
  }

  @Test
  void aHoleWithoutABerthWaitsBelowTheSiteUntilItIsMoved() {
    writeTheSite();
    assertThat(grounds().middleOf(1).y()).isGreaterThan(10);
    assertThat(survey.breaches()).map(Breach::kind).containsExactly(Breach.Kind.UNPLACED_HOLE);

    move(FIRST, 3, 3);

    assertThat(text()).contains("place First at (3, 3)");
    assertThat(survey.breaches()).map(Breach::kind).contains(Breach.Kind.HOLES_OVERLAP);
  }

  @Test
  void theFirstMoveWritesAWholeSite() {
    move(SECOND, 1, 1);

    assertThat(text()).containsSubsequence("site width", "place Second at (1, 1)", "place First");
    assertThat(survey.breaches()).isEmpty();
  }

  @Test
  void aDragThatBeganBeforeTheTextChangedIsRefused() {
    Grounds before = grounds();
    writeTheSite();

    survey.commit("Move", before, before.shifted(SECOND, 1, 1));

    assertThat(text()).isEqualTo(SITE);
    assertThat(survey.words()).startsWith("Not done");
  }

  @Test
  void theChosenHoleIsOpened() {
    survey.choose(Optional.of(FIRST));

    assertThat(survey.openChoice()).isTrue();
    bench.ui.await(() -> bench.shown().hole().name().equals("First"));
  }
}
