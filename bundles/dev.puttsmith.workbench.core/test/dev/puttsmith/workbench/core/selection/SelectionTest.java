package dev.puttsmith.workbench.core.selection;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.StarterText;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Hole;
import dev.puttsmith.workbench.core.GolfDocument;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.HolePick;
import dev.puttsmith.workbench.core.TextRevealRequest;
import dev.puttsmith.workbench.core.WorkbenchTestBase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class SelectionTest extends WorkbenchTestBase {
  @Test
  void aProjectOpensOnTheFirstHoleOfItsCourse() {
    assertThat(shownName()).isEqualTo("Second");
    assertThat(request().document()).isEqualTo(bench.holes());
    assertThat(bench.selection.course().getValue().orElseThrow().course().name()).isEqualTo("Tour");
  }

  @Test
  void theHoleAndTheCellFollowTheCaret() {
    caretAt(bench.holes(), "H..\n    .....");

    assertThat(shownName()).isEqualTo("First");
    assertThat(pick().cells()).containsExactly(new Cell(2, 0));
  }

  @Test
  void aFileThatLosesItsLastHoleDoesNotBorrowAnothers() {
    bench.write("other.golf", "hole Other { map {\nH\nS\n} }");
    bench.read(bench.open("other.golf"));
    GolfDocument holes = bench.holes();
    caretAt(holes, "First");
    HeadlessWorkbench.replace(holes, 0, holes.text().getLength(), "");
    bench.read(holes);

    assertThat(bench.selection.hole().getValue()).isEmpty();
  }

  @Test
  void theCaretPicksADevice() {
    caretAt(bench.holes(), "amplitude");

    assertThat(pick().device()).hasValue(0);
  }

  @Test
  void theHoleStaysBetweenHolesAndInACourse() {
    caretAt(bench.holes(), "First");
    caretAt(bench.holes(), "Between");
    assertThat(shownName()).isEqualTo("First");

    bench.selection.reveal(bench.file("course.golf"));
    caretAt(bench.open("course.golf"), "The Tour");
    assertThat(shownName()).isEqualTo("First");
  }

  @Test
  void aNameInACourseShowsItsHole() {
    GolfDocument course = bench.open("course.golf");
    caretAt(course, "irst");

    assertThat(shownName()).isEqualTo("First");
    assertThat(bench.selection.document().getValue()).contains(course);
  }

  @Test
  void theCaretWaitsForWhatWasTypedToBeRead() {
    GolfDocument holes = bench.holes();
    HeadlessWorkbench.replace(holes, 0, 0, "// " + "long ".repeat(30) + "\n");
    caretAt(holes, "First");
    bench.read(holes);

    assertThat(shownName()).isEqualTo("First");
  }

  @Test
  void theHoleSurvivesARenameAndAHoleAddedBeforeIt() {
    HeadlessWorkbench.replace(bench.holes(), "hole Second", "hole Renamed");
    bench.read(bench.holes());
    assertThat(shownName()).isEqualTo("Renamed");

    HeadlessWorkbench.replace(bench.holes(), 0, 0, StarterText.hole("Early", "Early", 3, 5));
    bench.read(bench.holes());
    assertThat(shownName()).isEqualTo("Renamed");
  }

  @Test
  void aSyntaxErrorLeavesTheLastGoodHoleMarkedStale() {
    Hole good = bench.shown().hole();
    HeadlessWorkbench.replace(bench.holes(), "hole Second {", "hole Second { oops");
    bench.read(bench.holes());
    assertThat(bench.shown().stale()).isTrue();
    assertThat(bench.shown().hole()).isEqualTo(good);
    assertThat(bench.paint(1, 1, '~')).isFalse();

    caretAt(bench.holes(), "First");
    assertThat(shownName()).isEqualTo("First");
    assertThat(bench.shown().stale()).isTrue();

    bench.holes().undo();
    bench.settle();
    assertThat(bench.shown().stale()).isFalse();
  }

  @Test
  void undoActsOnThePaintedFileThoughAnotherWasInFront() {
    bench.selection.reveal(bench.file("course.golf"));
    bench.paint(1, 1, '~');

    bench.selection.document().getValue().orElseThrow().undo();

    assertThat(bench.holes().text().get()).isEqualTo(HeadlessWorkbench.HOLES);
    assertThat(request().document()).isEqualTo(bench.holes());
  }

  @Test
  void theTabOfAnEditedFileComesToTheFront() {
    bench.workspace.apply(bench.selection.course().getValue().orElseThrow().moveHole(0, 1));

    assertThat(request().document().file()).isEqualTo(bench.file("course.golf"));
    assertThat(shownName()).isEqualTo("Second");
  }

  @Test
  void undoShowsTheHoleThatItChanges() {
    bench.paint(1, 1, '~');
    caretAt(bench.holes(), "First");

    bench.holes().undo();

    assertThat(shownName()).isEqualTo("Second");
  }

  @Test
  void aPickIsSelectedInTheTextAndOutlastsTheEcho() {
    HolePick cells =
        new HolePick(List.of(new Cell(1, 0), new Cell(0, 0)), OptionalInt.empty(), this);

    bench.selection.pick(cells);
    Span asked = request().span().orElseThrow();
    bench.selection.caretMoved(bench.holes(), asked.end());

    assertThat(HeadlessWorkbench.HOLES.substring(asked.offset(), asked.end())).isEqualTo("H.");
    assertThat(request().focus()).isFalse();
    assertThat(pick()).isEqualTo(cells);
  }

  @Test
  void aDeletedDeviceIsNoLongerPicked() {
    caretAt(bench.holes(), "amplitude");

    bench.workspace.edit(bench.shown(), "Delete", bench.shown().hole().withDevices(List.of()));

    assertThat(pick()).isEqualTo(HolePick.NOTHING);
  }

  @Test
  void aProblemIsShownInTextAndPlanEachTimeItIsAskedFor() {
    HeadlessWorkbench.replace(bench.holes(), "..S..", "?.S..");
    Problem problem = bench.read(bench.holes()).problems().get(0);
    List<TextRevealRequest> requests = new ArrayList<>();
    bench.selection.request().addChangeListener(event -> requests.add(request()));

    bench.selection.reveal(problem);
    bench.selection.reveal(problem);

    assertThat(shownName()).isEqualTo("First");
    assertThat(pick().cells()).containsExactly(new Cell(0, 3));
    assertThat(requests)
        .hasSize(2)
        .containsOnly(new TextRevealRequest(bench.holes(), Optional.of(problem.span()), true));
  }

  @Test
  void aTabThatComesToTheFrontShowsItsHole() {
    bench.write("third.golf", "// A note.\n" + StarterText.hole("Third", "Third", 3, 5));
    GolfDocument third = bench.open("third.golf");
    bench.selection.cameToFront(third);
    bench.read(third);
    assertThat(shownName()).isEqualTo("Third");

    bench.workspace.close(third);
    assertThat(bench.selection.document().getValue()).contains(bench.holes());
    assertThat(shownName()).isEqualTo("Second");
  }

  private void caretAt(GolfDocument document, String words) {
    bench.selection.caretMoved(document, document.text().get().indexOf(words));
  }

  private String shownName() {
    return bench.shown().hole().name();
  }

  private HolePick pick() {
    return bench.selection.pick().getValue();
  }

  private TextRevealRequest request() {
    return bench.selection.request().getValue().orElseThrow();
  }
}
