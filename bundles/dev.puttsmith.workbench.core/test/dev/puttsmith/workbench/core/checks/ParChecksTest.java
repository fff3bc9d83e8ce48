package dev.puttsmith.workbench.core.checks;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.Problem;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.workbench.core.FakeParCheckSolver;
import dev.puttsmith.workbench.core.HeadlessWorkbench;
import dev.puttsmith.workbench.core.HoleId;
import dev.puttsmith.workbench.core.ParState;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ParChecksTest {
  @TempDir Path folder;
  private HeadlessWorkbench bench;
  private FakeParCheckSolver solver;

  @BeforeEach
  void prepare() {
    bench = new HeadlessWorkbench(folder);
    solver = bench.solver;
  }

  @AfterEach
  void close() throws IOException {
    bench.close();
  }

  @Test
  void theShownHoleGoesFirstAndIsThenPlayedByEveryone() {
    bench.start();
    awaitRest();

    assertThat(solver.started).containsExactly("Second DRAFT 1", "Second DRAFT 4", "First DRAFT 1");
    assertThat(state("First").problems()).extracting(Problem::code).containsExactly("ace");
  }

  @Test
  void onlyAHoleThatPlaysDifferentlyIsRunAgain() {
    startAndRest();
    int line = state("First").problems().get(0).line();
    HeadlessWorkbench.replace(bench.holes(), "hole First {", "\nhole First \"Titled\" {");
    bench.read(bench.holes());
    bench.stroke(1, 1, '~');
    bench.ui.await(() -> !state("Second").current());
    assertThat(state("Second").report()).isPresent();
    assertThat(state("Second").problems()).isEmpty();
    awaitRest();

    assertThat(solver.started).containsExactly("Second DRAFT 1", "Second DRAFT 4");
    assertThat(state("First").problems().get(0).line()).isEqualTo(line + 1);
  }

  @ParameterizedTest
  @ValueSource(strings = {"Second DRAFT 4", "First DRAFT 1"})
  void anEditCancelsTheDraftThatIsUnderWay(String draft) {
    solver.held.add(draft);
    bench.start();
    bench.ui.await(() -> solver.started.contains(draft));

    bench.paint(1, 1, '~');
    bench.ui.await(() -> state("Second").current());

    assertThat(solver.cancelled).containsExactly(draft);
  }

  @Test
  void aHoleWithErrorsIsNotChecked() {
    startAndRest();
    bench.paint(0, 0, '.');
    awaitRest();

    assertThat(solver.started).isEmpty();
    assertThat(state("Second").current()).isFalse();
  }

  @Test
  void reportsOutlastASyntaxError() {
    startAndRest();
    HeadlessWorkbench.type(bench.holes(), 0, "{");
    bench.read(bench.holes());
    assertThat(state("First").current()).isFalse();

    bench.holes().undo();
    bench.settle();

    assertThat(state("First").current()).isTrue();
    assertThat(state("First").running()).isEmpty();
  }

  @Test
  void aFullCheckShowsItsProgressAndCanBeCancelled() {
    startAndRest();
    solver.held.add("First FULL 4");
    bench.session.checks().runFull(List.of(id("First"), id("Second")));
    bench.ui.await(() -> state("First").progress() == 0.5);
    assertThat(state("Second").running()).contains(SolverEffort.FULL);

    bench.session.checks().cancelFull();
    bench.ui.await(() -> !solver.cancelled.isEmpty());

    assertThat(solver.started).containsExactly("First FULL 4");
    assertThat(state("First").running()).isEmpty();
    assertThat(state("First").report().orElseThrow().effort()).isEqualTo(SolverEffort.DRAFT);
  }

  @Test
  void aFullCheckAndAnEditOfAnotherHoleDoNotHinderEachOther() {
    startAndRest();
    solver.held.add("First FULL 4");
    bench.session.checks().runFull(List.of(id("First")));
    bench.paint(1, 1, '~');
    bench.ui.await(() -> state("Second").current());

    solver.held.clear();
    awaitRest();

    assertThat(solver.cancelled).isEmpty();
    assertThat(state("First").report().orElseThrow().effort()).isEqualTo(SolverEffort.FULL);
  }

  @Test
  void aFullReportOutlastsANewPar() {
    startAndRest();
    bench.session.checks().runFull(List.of(id("First")));
    awaitRest();

    setParOfFirst();
    awaitRest();

    assertFirstIsCheckedInFullAtItsNewPar();
  }

  @Test
  void soDoesAFullCheckThatIsUnderWay() {
    startAndRest();
    solver.held.add("First FULL 4");
    bench.session.checks().runFull(List.of(id("First")));
    bench.ui.await(() -> state("First").progress() == 0.5);

    setParOfFirst();
    solver.held.clear();
    awaitRest();

    assertThat(solver.cancelled).isEmpty();
    assertFirstIsCheckedInFullAtItsNewPar();
  }

  @Test
  void aRememberedFullReportTakesTheDraftsPlace() {
    solver.rememberedInFull.add("Second");
    bench.start();
    awaitRest();

    assertThat(solver.started).containsExactly("First DRAFT 1");
    assertThat(state("Second").report().orElseThrow().effort()).isEqualTo(SolverEffort.FULL);
  }

  private void setParOfFirst() {
    HeadlessWorkbench.replace(bench.holes(), "par 2", "par 3");
    bench.read(bench.holes());
  }

  private void assertFirstIsCheckedInFullAtItsNewPar() {
    assertThat(state("First").current()).isTrue();
    assertThat(state("First").report().orElseThrow().effort()).isEqualTo(SolverEffort.FULL);
    assertThat(state("First").report().orElseThrow().declaredPar()).hasValue(3);
  }

  private void startAndRest() {
    bench.start();
    awaitRest();
    solver.started.clear();
  }

  private void awaitRest() {
    bench.ui.await(() -> state("First").running().isEmpty() && state("Second").running().isEmpty());
  }

  private HoleId id(String name) {
    return new HoleId(bench.file("holes.golf"), name);
  }

  private ParState state(String name) {
    return bench.session.checks().of(id(name));
  }
}
