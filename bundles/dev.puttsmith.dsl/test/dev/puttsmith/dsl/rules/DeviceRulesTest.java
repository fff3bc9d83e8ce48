package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.game.Cell;
import org.junit.jupiter.api.Test;

class DeviceRulesTest {
  private static final String ROWS = "S.... ..#.. F...H";

  private static ProblemAssert with(String... clauses) {
    return ProblemAssert.in(GolfTexts.holeWith(ROWS, clauses));
  }

  @Test
  void bothEndsAreOnTheMapButABankMayEndOnTheRail() {
    with("portal A at (1, 0) to (9, 0)")
        .is(
            "device-off-map",
            "(9, 0)",
            "(9, 0) is off the map, whose columns run from 0 to 4 and rows from 0 to 2")
        .isFixedBy("(9, 0)", "(4, 0)");
    assertThat(with("bank at (3, 0) to (5, 0)").problem().code()).isEqualTo("device-off-map");
    ProblemAssert.noneIn(
        GolfTexts.holeWith(ROWS, "bank at (3, -0.5) to (4.5, 0.5)", "bank at (2, 1) to (2, 2.5)"));
  }

  @Test
  void aDeviceStandsOutsideWalls() {
    with("fan at (2.2, 1)")
        .is("device-in-wall", "(2.2, 1)", "This fan stands inside the wall block at (2, 1)")
        .isFixedBy("(2.2, 1)", "(3, 1)");
    with("pickup at (-0.2, 1.8)").isOn(new Cell(0, 2));
    ProblemAssert.noneIn(GolfTexts.holeWith(ROWS, "pickup at (0.3, 2.3)"));
  }

  @Test
  void aNumberThatCannotBeBuiltIsNamedWithTheOneThatIs() {
    ProblemAssert warning = with("pinwheel at (2, 2) period -0.2");

    assertThat(warning.problem().code()).isEqualTo("device-adjusted");
    assertThat(warning.problem().message()).contains("is built with 'period -0.5'");
  }

  @Test
  void theTeeAndTheCupStayClearUnlessAllowed() {
    with("pad at (3.8, 2)")
        .is("covers-tee-or-cup", "pad at (3.8, 2)", "This bounce pad covers the cup at (4, 2)");
    ProblemAssert.noneIn(GolfTexts.holeWith(ROWS, "pad at (3.8, 2) allow covers-tee-or-cup"));
  }

  @Test
  void endsLieApart() {
    with("bank at (1, 0) to (1, 0)")
        .is("ends-meet", "(1, 0)", "This bank has no length; move one of its ends");
    with("portal A at (1, 0) to (1.5, 0)")
        .is("ends-meet", "(1.5, 0)", "The ends of this portal pair overlap; move them apart");
  }

  @Test
  void eachPairHasItsOwnName() {
    with("portal A at (1, 0) to (2, 0)", "portal A at (3, 0) to (4, 0)")
        .is("duplicate-name", "A", "This hole already has a portal called 'A'")
        .isFixedBy("A at (3", "A2 at (3");
  }

  @Test
  void theBallFitsThroughAWindmill() {
    with("windmill at (3, 0) opening 0.2")
        .is(
            "impossible-size",
            "opening 0.2",
            "The ball does not fit through this windmill; widen its opening");
  }

  @Test
  void aGateKeepsClearOfOtherDevices() {
    assertThat(
            with("gate at (3, 0) length 1 amplitude 0.5 speed 1", "fan at (4, 0)")
                .problem()
                .message())
        .isEqualTo("This gate sweeps through the fan at (4, 0)");
  }

  @Test
  void anUnknownPresetIsAllThatIsSaidOfItsClause() {
    with("place Nope at (0, 0) reach 3")
        .is("unknown-name", "Nope", "There is no preset or entity called 'Nope'");
  }

  @Test
  void aMisspeltClauseIsNotTakenForADial() {
    with("fan at (3, 0)", "parr 2").isFixedBy("parr", "par");
  }
}
