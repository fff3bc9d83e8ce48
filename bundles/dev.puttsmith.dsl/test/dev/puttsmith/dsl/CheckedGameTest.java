package dev.puttsmith.dsl;

import static dev.puttsmith.dsl.GolfTexts.holeWith;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Player;
import dev.puttsmith.solver.AceMap;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.ParReport;
import dev.puttsmith.solver.ShotRoute;
import dev.puttsmith.solver.SolverEffort;
import dev.puttsmith.solver.SolverProgress;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class CheckedGameTest {
  private static CheckedGame checked(String text) {
    return CheckedGame.of(GolfTexts.read(text).courses().get(0), List.of(), SolverProgress.NONE);
  }

  private static List<Problem> parProblems(String text) {
    HoleSource source = GolfTexts.hole(text);
    return source.problemsOf(ParCheck.draft().run(source.hole(), SolverProgress.NONE)).stream()
        .filter(problem -> !problem.code().equals("ace"))
        .toList();
  }

  @Test
  void theSuggestedParIsFilledInAndErrorsElsewhereBlockNothing() {
    CheckedGame checked =
        checked(holeWith("H . S") + "hole Broken { } course C \"Title\" { holes A }");

    assertThat(checked.errors()).isEmpty();
    assertThat(checked.game().orElseThrow().course().title()).isEqualTo("Title");
    assertThat(checked.game().orElseThrow().course().holes().get(0).par()).hasValue(2);
  }

  @Test
  void errorsOfValidationAndOfTheParCheckBlock() {
    assertThat(checked(holeWith("H x S") + "course C { holes A }").errors())
        .extracting(Problem::code)
        .containsExactly("unknown-tile");
    CheckedGame sealed =
        CheckedGame.of(
            "Loose", GolfTexts.read(holeWith("H # S")).holes(), List.of(), SolverProgress.NONE);

    assertThat(sealed.game()).isEmpty();
    assertThat(sealed.errors())
        .extracting(Problem::code, Problem::cells, Problem::line)
        .containsExactly(tuple("no-route", List.of(new Cell(0, 0)), 3));
  }

  @Test
  void whenTheSearchGivesUpEachHoleNeedsADeclaredParEvenIfARouteIsKnown() {
    List<HoleSource> holes = GolfTexts.read("hole A { map { HS } } hole B { map { H.S } }").holes();
    ParReport blank = undecided(Optional.empty());
    ParReport routed = undecided(Optional.of(new ShotRoute(4, List.of())));

    assertThat(
            CheckedGame.fromParReports(
                    new Course("C", "C", List.of()), holes, List.of(blank, routed))
                .errors())
        .extracting(Problem::code, Problem::column)
        .containsExactly(tuple("no-par", 6), tuple("no-par", 28));
  }

  private static ParReport undecided(Optional<ShotRoute> best) {
    return new ParReport(
        SolverEffort.DRAFT,
        Player.REGULAR,
        OptionalInt.empty(),
        OptionalInt.empty(),
        best,
        Optional.empty(),
        AceMap.NONE,
        List.of(),
        List.of(),
        List.of(),
        0);
  }

  @Test
  void aSpeedThatThePhysicsForbidsOnlyBreaksTheSolution() {
    assertThat(parProblems(holeWith("H . S", "physics real", "solution { shot angle 0 speed 7 }")))
        .extracting(Problem::code)
        .containsExactly("broken-solution");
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
