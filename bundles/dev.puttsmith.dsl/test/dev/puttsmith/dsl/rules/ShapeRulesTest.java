package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.game.HoleLimits;
import org.junit.jupiter.api.Test;

class ShapeRulesTest {
  private static String hole(String... clauses) {
    return GolfTexts.holeWith("..H.. ..... ..... ..... ..S..", clauses);
  }

  @Test
  void aPathMayNotCrossItself() {
    ProblemAssert.in(hole("bank at (0, 1) to (2, 3) to (2, 1) to (0, 3)"))
        .is("bad-path", "(0, 3)", "The path crosses itself on its way to this point");
    ProblemAssert.in(hole("area sand at (0, 1) to (1, 1) to (0, 3) to (1, 3)"))
        .is(
            "bad-path",
            "(1, 3)",
            "The path crosses itself on its way from this point back to its start");
  }

  @Test
  void anArcNeedsAPointToOneSide() {
    ProblemAssert.in(hole("bank at (0, 1) via (0, 2) to (0, 3)"))
        .is(
            "bad-path",
            "(0, 2)",
            "This point is in line with the two beside it, so no arc goes through all three; move it to one side")
        .isFixedBy(" via (0, 2)", "");
  }

  @Test
  void aDoorNeedsASwitch() {
    String door = "door Hatch at (1, 2) to (3, 2)";
    ProblemAssert.in(hole(door, "switch Key at (0, 3)"))
        .is("unwired", "door", "No switch opens this door, so it stays shut")
        .isFixedBy("(0, 3)", "(0, 3) opens Hatch");
    ProblemAssert.in(hole(door, "switch Key at (0, 3) opens Hatsh"))
        .is("unknown-name", "Hatsh", "This hole has no door called 'Hatsh'; did you mean 'Hatch'?")
        .isFixedBy("Hatsh", "Hatch");
  }

  @Test
  void anAreaMayNotDrownTheCup() {
    assertThat(GolfTexts.codes(GolfTexts.read(hole("area water circle at (2, 0) radius 0.8"))))
        .containsExactly("cup-blocked");
  }

  @Test
  void aNumberThatDoesNothingIsPointedOut() {
    ProblemAssert.in("tile Ice { hits 2 friction 0.3 }")
        .is("no-effect", "hits", "'hits' does nothing here; it is for a tile that is like block")
        .isFixedBy("hits 2 ", "");
  }

  @Test
  void tooManyPointsAreRefused() {
    String zigzag = " to (1, 1) to (2, 2)".repeat(HoleLimits.PATH_POINTS / 2);

    assertThat(GolfTexts.codes(GolfTexts.read(hole("bank at (0, 1)" + zigzag))))
        .containsExactly("too-large");
  }
}
