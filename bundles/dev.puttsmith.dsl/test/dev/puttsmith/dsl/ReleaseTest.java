package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.Golf.holeWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.game.Cell;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.Progress;
import java.util.List;
import org.junit.jupiter.api.Test;

class ReleaseTest {
  private static Release release(String text) {
    return Release.of(Golf.read(text).courses().get(0), Progress.NONE);
  }

  private static List<Problem> parProblems(String text) {
    HoleSource source = Golf.hole(text);
    return source.problemsOf(ParCheck.draft().run(source.hole(), Progress.NONE)).stream()
        .filter(problem -> !problem.code().equals("ace"))
        .toList();
  }

  @Test
  void theSuggestedParIsFilledInAndErrorsElsewhereBlockNothing() {
    Release release = release(holeWith("H . S") + "hole Broken { } course C \"Title\" { holes A }");

    assertThat(release.errors()).isEmpty();
    assertThat(release.course().orElseThrow().title()).isEqualTo("Title");
    assertThat(release.course().orElseThrow().holes().get(0).par()).hasValue(2);
  }

  @Test
  void errorsOfValidationAndOfTheParCheckBlock() {
    assertThat(release(holeWith("H x S") + "course C { holes A }").errors())
        .extracting(Problem::code)
        .containsExactly("unknown-tile");
    Release sealed = Release.of("Loose", Golf.read(holeWith("H # S")).holes(), Progress.NONE);

    assertThat(sealed.course()).isEmpty();
    assertThat(sealed.errors())
        .extracting(Problem::code, Problem::cells, Problem::line)
        .containsExactly(tuple("no-route", List.of(new Cell(0, 0)), 3));
  }

  @Test
  void aBadParIsMarkedAndItsFixSetsTheSuggestion() {
    String text = holeWith("H . S", "par 6");

    Problem problem = parProblems(text).get(0);

    assertThat(problem.code() + ": " + problem.span().of(text)).isEqualTo("par-off: par 6");
    assertThat(problem.fixes().get(0).appliedTo(text)).isEqualTo(text.replace("6", "2"));
    assertThat(parProblems(problem.fixes().get(1).appliedTo(text))).isEmpty();
  }

  @Test
  void aBrokenSolutionCanBeRecordedAnew() {
    String text = holeWith("H . . S", "solution { shot angle 180 speed 1 }");

    Problem problem = parProblems(text).get(0);

    assertThat(problem.code() + ": " + problem.span().of(text))
        .isEqualTo("broken-solution: solution");
    assertThat(parProblems(problem.fixes().get(0).appliedTo(text))).isEmpty();
  }
}
