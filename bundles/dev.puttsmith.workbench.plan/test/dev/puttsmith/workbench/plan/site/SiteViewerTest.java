package dev.puttsmith.workbench.plan.site;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Direction;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.physics.Point;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.plan.editing.GestureNumbers;
import dev.puttsmith.workbench.plan.site.SiteItemEditPolicy.Step;
import dev.puttsmith.workbench.plan.viewer.ViewerTestBase;
import dev.puttsmith.workbench.widgets.UiTheme;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.eclipse.gef.Request;
import org.eclipse.gef.commands.Command;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class SiteViewerTest extends ViewerTestBase<SiteViewer> {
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

  private SiteEditContext context;
  private boolean planShown;

  @Override
  protected SiteViewer createViewer(Composite parent, UiTheme look) {
    context = new SiteEditContext(bench.selection, bench.workspace);
    return new SiteViewer(parent, parent.getFont(), look, context, () -> planShown = true);
  }

  private SiteArrangement arrangement() {
    return context.written().orElseThrow();
  }

  private List<StandardsViolation> breaches() {
    bench.ui.awaitJobs();
    return context.breaches();
  }

  private void moveHole(int hole, double x, double y) {
    Point middle = arrangement().middleOf(hole);
    Point at = arrangement().holes().get(hole).placement().at();
    drag(middle.x(), middle.y(), middle.x() + x - at.x(), middle.y() + y - at.y());
  }

  @Test
  void aHoleAndAPathAreMovedByTheirNumbersAlone() {
    write("course.golf", SITE);

    moveHole(0, 4.5, 3);
    drag(0.5, 9, 1.5, 8);

    assertThat(text())
        .isEqualTo(SITE.replace("(2, 2)", "(4.5, 3)").replace("(0, 9), (5, 9)", "(1, 8), (6, 8)"));
  }

  @Test
  void aHoleTurnsAboutItsMiddle() {
    write("course.golf", SITE);
    drag(3, 3);
    Point ring = arrangement().grips(SiteItem.ofHole(0)).get(0).at();

    drag(ring.x(), ring.y(), 9, 3.1);

    assertThat(text()).contains("place Second at (4, 2) heading 90 // by the gate");
  }

  @Test
  void aHoleWithoutAPlaceWaitsBelowTheSiteUntilItIsMoved() {
    write("course.golf", SITE);
    assertThat(arrangement().middleOf(1).y()).isGreaterThan(10);
    assertThat(breaches())
        .map(StandardsViolation::kind)
        .containsExactly(StandardsViolation.Kind.UNPLACED_HOLE);

    moveHole(1, 3, 3);

    assertThat(text()).contains("place First at (3, 3)");
    assertThat(breaches())
        .map(StandardsViolation::kind)
        .contains(StandardsViolation.Kind.HOLES_OVERLAP);
  }

  @Test
  void theFirstMoveWritesAWholeSite() {
    write("course.golf", HeadlessWorkbench.COURSE);

    moveHole(0, 1, 1);

    assertThat(text()).containsSubsequence("site width", "place Second at (1, 1)", "place First");
    assertThat(breaches()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void stepsThatComeFasterThanTheParseAllCount(boolean sited) {
    write("course.golf", sited ? SITE : HeadlessWorkbench.COURSE);
    press('n');
    HolePlacement before = arrangement().holes().get(0).placement();

    for (Object step :
        List.of(Step.UP, Step.DOWN, Step.CLOCKWISE, Step.ANTICLOCKWISE, Direction.RIGHT, Step.UP)) {
      viewer.execute(viewer.commandOfSelection(new Request(step)).orElseThrow());
    }
    settle();

    String at = GestureNumbers.text(before.at().plus(0.05, 0));
    assertThat(text()).containsSubsequence("place Second at " + at, "level 0.05");
  }

  @Test
  void whatWasTypedAndNotYetParsedIsNotOverwritten() {
    write("course.golf", SITE);
    press('n');
    Command move = viewer.commandOfSelection(new Request(Direction.RIGHT)).orElseThrow();

    HeadlessWorkbench.replace(document, "(5, 9)", "(7, 9)");
    viewer.execute(move);
    settle();

    assertThat(text()).isEqualTo(SITE.replace("(5, 9)", "(7, 9)"));
    assertThat(context.statusMessage()).startsWith("Not done");
    assertThat(arrangement().holes().get(0).placement().at()).isEqualTo(new Point(2, 2));
  }

  @Test
  void aClickOnTheLawnSelectsNothingAndADoubleClickOpensAHole() {
    write("course.golf", SITE);
    press('n');
    drag(15, 5);
    assertThat(context.selected()).isEmpty();
    Point middle = arrangement().middleOf(1);

    hold(middle.x(), middle.y());
    mouse(SWT.MouseDoubleClick, 1, middle.x(), middle.y());
    mouse(SWT.MouseUp, 1, middle.x(), middle.y());
    settle();

    assertThat(bench.shown().hole().name()).isEqualTo("First");
    assertThat(planShown).isTrue();
  }

  private void draw(FeatureKind kind, double... places) {
    viewer.pen().takeUp(Optional.of(new SitePen.Drawing(kind)));
    for (int i = 0; i < places.length; i += 2) {
      drag(places[i], places[i + 1]);
    }
  }

  @ParameterizedTest
  @EnumSource
  void everyFeatureCanBeDrawnAndDeleted(FeatureKind kind) {
    write("course.golf", SITE);

    draw(
        kind,
        Arrays.copyOf(
            new double[] {10, 2, 14, 2, 14, 6},
            2 * (kind.form() == Feature.Form.PLACES ? 1 : Math.min(3, kind.mostPoints()))));
    press(SWT.CR);

    assertThat(text()).contains(kind.keyword() + " at (10, 2)");
    assertThat(arrangement().site().features()).last().extracting(Feature::kind).isEqualTo(kind);

    viewer.pen().takeUp(Optional.empty());
    press(SWT.DEL);

    assertThat(text()).isEqualTo(SITE);
  }

  @Test
  void aPointIsAddedBetweenTwoAndGoesWhenDroppedOnItsNeighbour() {
    write("course.golf", SITE);
    drag(1, 9);

    drag(2.5, 9, 2.5, 7);
    assertThat(text()).contains("path at (0, 9), (2.5, 7), (5, 9)");

    drag(2.5, 7, 5, 9);
    assertThat(text()).isEqualTo(SITE);
  }

  @Test
  void aCourseInFeetIsDrawnInFeet() {
    write("course.golf", SITE.replace("holes Second, First", "holes Second, First units feet"));

    draw(FeatureKind.TREE, 10, 3.05);

    assertThat(text()).contains("tree at (32 ft 9 in, 10 ft)", "path at (0, 9), (5, 9)");
  }
}
