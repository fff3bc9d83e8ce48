package dev.puttsmith.solver;

import static dev.puttsmith.solver.SolverTestHoles.DOGLEG;
import static dev.puttsmith.solver.SolverTestHoles.FIRST_PUTT;
import static dev.puttsmith.solver.SolverTestHoles.codes;
import static dev.puttsmith.solver.SolverTestHoles.draft;
import static dev.puttsmith.solver.SolverTestHoles.hole;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.BouncePadDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Player;
import dev.puttsmith.game.Severity;
import dev.puttsmith.game.Stroke;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FindingsTest {
  private static final String PIT = "...~H ...~. ...~. ~~~~. .^... ..... .S...";
  private static final Hole ZIGZAG = hole("H.... ####. ..... .#### ..... ####. ..... .#### ....S");

  @ParameterizedTest
  @ValueSource(strings = {".H. ### .S.", ".H. ~~~ .S.", "H_. _.. ..S"})
  void aCupThatIsCutOffNeedsNoSearch(String rows) {
    ParReport report = draft(hole(rows));

    assertThat(codes(report)).containsExactly("no-route");
    assertThat(report.work()).isLessThan(draft(FIRST_PUTT).work() / 100);
    assertThat(report.best()).isEmpty();
    assertThat(report.suggestedPar()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {".H. #O# ... .S.", ".H. ~~~ ~~~ ... .v. ### .S."})
  void aWayThatOnlyLooksOpenIsNoRoute(String rows) {
    assertThat(codes(draft(hole(rows)))).containsExactly("no-route");
  }

  @Test
  void aJumpThatNoTriedShotMakesIsUndecided() {
    assertThat(codes(draft(hole("H ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ^ . S")))).containsExactly("par-undecided");
  }

  @Test
  void aPitThatABallMightJumpOutOfIsNoSureTrap() {
    Device feeble =
        DeviceKind.PAD
            .at(new Point(0, 1))
            .with(BouncePadDials.LIFT, 20)
            .with(BouncePadDials.SPEED, 1);

    ParReport report = draft(hole(PIT).withDevices(List.of(feeble)));

    assertThat(codes(report)).contains("par-undecided").doesNotContain("trap");
    assertThat(report.traps()).isEmpty();
    assertThat(report.suggestedPar()).isPresent();
  }

  @Test
  void aRampOpensAWayOverWater() {
    assertThat(draft(hole("... .H. ... ~~~ .^. ... .S.")).best()).isPresent();
  }

  @Test
  void aPitWithNoWayOutIsOneTrap() {
    ParReport report = draft(hole(PIT));

    assertThat(codes(report)).containsOnlyOnce("trap");
    assertThat(report.traps().get(0)).matches(place -> place.x() < 2.5 && place.y() < 2.5);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "P..~H ...~. ...~p ~~~~. .^... ..... .S...",
        "...#H ...#. ...#. ####. ..... ..... .S..."
      })
  void aPitWithAWayOutOrNoWayInIsNoTrap(String rows) {
    assertThat(codes(draft(hole(rows)))).doesNotContain("trap");
  }

  @Test
  void aParBelowTheBestRouteIsOneError() {
    assertThat(codes(draft(ZIGZAG.withPar(OptionalInt.of(2))))).containsExactly("par-unreachable");
  }

  @Test
  void aSearchThatRunsOutOfShotsBlocksNothing() {
    Hole hole = ZIGZAG.withPar(OptionalInt.of(3));
    SolverBudget tiny =
        new SolverBudget(9_000, 900, 500, 2, 500, 2_000, 50_000, 1, 10_000, 1, 100, 1_000, 20, 500);

    ParReport report =
        new ParSolver(hole, 0, SolverTestHoles.DRAFT, tiny, SolverProgress.NONE)
            .searchWithinPar(draft(ZIGZAG));

    assertThat(report.suggestedPar()).isPresent();
    assertThat(codes(report)).contains("par-undecided").doesNotContain("par-unreachable");
    assertThat(report.findings().get(0).kind().severity()).isEqualTo(Severity.WARNING);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 5})
  void aReportThatIsJudgedAgainIsTheReportForTheNewPar(int par) {
    OptionalInt declared = OptionalInt.of(par);

    assertThat(draft(FIRST_PUTT.withPar(OptionalInt.of(4))).withPar(declared))
        .hasValue(draft(FIRST_PUTT.withPar(declared)));
  }

  @Test
  void aRecordedSolutionIsTheRouteUnlessAShorterIsFound() {
    List<Stroke> solution = List.of(new Stroke(0, 4.75, 0));

    ParReport report = draft(FIRST_PUTT.withSolution(solution));

    assertThat(report.best().orElseThrow().shots()).map(Stroke::of).isEqualTo(solution);
    assertThat(codes(report)).containsExactly("ace");
  }

  @Test
  void aSolutionThatIsTooHardForTheProfileIsNoRoute() {
    Hole gentle = FIRST_PUTT.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.MAX_SPEED, 4));

    ParReport report = draft(gentle.withSolution(List.of(new Stroke(0, 4.75, 0))));

    assertThat(codes(report)).containsExactly("broken-solution");
    assertThat(report.best().orElseThrow().strokes()).isEqualTo(2);
  }

  @Test
  void aSolutionThatAnEditBrokeIsReported() {
    ParReport report = draft(DOGLEG.withSolution(List.of(new Stroke(0, 2, 0))));

    assertThat(report.findings().get(0).kind()).isEqualTo(ParFinding.Kind.BROKEN_SOLUTION);
    assertThat(report.findings().get(0).message()).contains("(4, 7)");
  }

  @ParameterizedTest
  @CsvSource({
    "1.0, 2, ''",
    "1.3, 1, par-near",
    "1.3, 3, par-near",
    "1.3, 4, par-off",
    "2.5, 3, ''",
    "2.9, 4, ''",
    "2.8, 4, par-near",
    "3.1, 3, ''",
    "3.2, 3, par-near",
    "3.2, 2, par-off"
  })
  void aParIsJudgedByTheExpectedScore(double expected, int par, String code) {
    ParFindingRules parFindingRules = new ParFindingRules();

    parFindingRules.onPar(par, Player.REGULAR, expected);

    assertThat(
            parFindingRules.findings().stream()
                .map(finding -> finding.kind().code())
                .collect(Collectors.joining()))
        .isEqualTo(code);
  }
}
