package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.CourseSampleText;
import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.game.HoleLimits;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LaneRulesTest {
  private static String hole(String sections, String... clauses) {
    return "hole A {\n  lane {\n    "
        + sections.replace("; ", "\n    ")
        + "\n  }\n"
        + Stream.of(clauses).map(clause -> "  " + clause + "\n").collect(Collectors.joining())
        + "}\n";
  }

  private static ProblemAssert with(String... clauses) {
    return ProblemAssert.in(hole("straight length 3; green", clauses));
  }

  @Test
  void aSectionHasOnlyItsOwnDials() {
    ProblemAssert.in(hole("straight lenght 3; green"))
        .is("unknown-dial", "lenght", "This straight has no dial 'lenght'; did you mean 'length'?")
        .isFixedBy("lenght", "length");
    ProblemAssert.in(hole("stones count 0; green"))
        .is("out-of-range", "0", "'count' must be a whole number from 1 to 12, not 0");
    ProblemAssert.in(hole("arc turn 30 turn 40; green"))
        .is("duplicate-clause", "turn", "'turn' is already given");
  }

  @Test
  void aMisspeltSectionIsNotTakenForADial() {
    ProblemAssert.in(hole("straight length 3; acr radius 2; green"))
        .is("syntax", "acr", "Unexpected 'acr' in this lane; did you mean 'arc'?")
        .isFixedBy("acr", "arc");
    ProblemAssert.in(hole("strait length 3; green")).isFixedBy("strait", "straight");
  }

  @Test
  void aLaneThatIsNotClosedIsNamed() {
    ProblemAssert.in("hole A {\n  lane Main at (0, 1) {\n    green\n  tree at (2, 2)\n}\n")
        .is("missing-brace", "{", "This lane has no closing '}'")
        .isFixedBy("green\n", "green\n  }\n");
  }

  @Test
  void aFaultOfShapeIsMarkedOnItsSection() {
    ProblemAssert.in(hole("straight; arc radius 0.3; green"))
        .is(
            "lane-too-tight",
            "arc radius 0.3",
            "The bend is too tight for its width; give it a radius of at least 0.62");
  }

  @Test
  void aHoleEndsInAGreen() {
    ProblemAssert.in(hole("straight length 3"))
        .is("lane-no-green", "lane", "The hole has no cup; end a lane with 'green'")
        .isFixedBy("3\n", "3\n    green\n");
    ProblemAssert.in("hole A {\n  lane {\n  }\n}\n")
        .isFixedBy("lane {\n", "lane {\n    straight length 2\n    green\n");
  }

  @Test
  void aLaneThatJoinsNoOtherWarnsUnlessAllowed() {
    assertThat(with("lane at (5, 0) { straight }").problem().code()).isEqualTo("lane-adrift");
    ProblemAssert.noneIn(
        hole("straight length 3; green", "lane at (5, 0) { straight }", "allow lane-adrift"));
  }

  @Test
  void aLaneThatTheBallCanGetToIsNotAdrift() {
    String beside = "lane at (3, 0) level -0.6 { straight length 3 }";
    for (String link :
        List.of(
            "portal A at (0, -1.5) to (3, -0.3) oneway",
            "pad at (0, -1.5) radius 0.2 angle 90 lift 45 speed 5")) {
      ProblemAssert.noneIn(hole("straight length 3; green", beside, link));
    }
    ProblemAssert.noneIn(
        hole("straight length 3 rail 0; green", "lane at (1, 0) level -0.4 { straight }"));
    assertThat(with(beside, "portal A at (0, -1.5) to (0, -2.5)").problem().code())
        .isEqualTo("lane-adrift");
  }

  @Test
  void aSizeThatCannotBeBuiltIsNamedWithTheOneThatIs() {
    ProblemAssert.in(hole("straight width 2.2; green radius 0.7"))
        .is(
            "lane-resized",
            "green radius 0.7",
            "The radius is built as 1.1, since the green must span its lane; make it larger, or narrow the lane before it");
    ProblemAssert.noneIn(hole("straight width 2.2; green"));
  }

  @Test
  void aTeeWhereNoBallCanBePlayedIsAnError() {
    with("bumper at (0, -1.5) radius 2")
        .is(
            "tee-blocked",
            "bumper at (0, -1.5) radius 2",
            "This bumper covers the tee at (0, -0.3), so no ball can be played; move it away");
    ProblemAssert.in("hole A {\n  lane tee 5 {\n    straight length 3\n    green\n  }\n}\n")
        .is("lane-bad-tee", "lane", "The tee is not before the cup; make 'tee' at most 3.3");
  }

  @Test
  void eachLaneHasItsOwnName() {
    with("lane B at (0, -1) angle 90 { straight }", "lane B at (0, -2) angle 270 { straight }")
        .is("duplicate-name", "B", "This hole already has a lane called 'B'")
        .isFixedBy("B at (0, -2)", "B2 at (0, -2)");
  }

  @Test
  void aDeviceTouchesALaneUnlessItIsABell() {
    with("stone at (2, -1.5)")
        .is(
            "device-off-lane",
            "(2, -1.5)",
            "This bumper stone is off the lane, whose middle comes nearest at (0, -1.5)")
        .isFixedBy("(2,", "(0,");
    ProblemAssert.noneIn(
        hole(
            "straight length 3; green",
            "bell at (2, -3)",
            "pinwheel at (0.7, -2)",
            "gate at (0, -1) length 0.3 amplitude 0.2 speed 1"));
  }

  @Test
  void theRulesOfDevicesHoldOnLanes() {
    with("stone at (0, -0.43)")
        .is(
            "covers-tee-or-cup",
            "stone at (0, -0.43)",
            "This bumper stone covers the tee at (0, -0.3)");
    assertThat(with("bank at (0, -1) to (0, -1)").problem().code()).isEqualTo("ends-meet");
  }

  @Test
  void aLaneMayLeadOffAMapWithItsDevices() {
    ProblemAssert.noneIn(
        GolfTexts.holeWith(
            "... .S.",
            "physics real",
            "lane at (1, 0) { straight length 3 green }",
            "stone at (1.2, -2)"));
  }

  @Test
  void aSlopeLiesOnAMap() {
    with("slope (0, 0) rise 1")
        .is(
            "missing-clause",
            "slope",
            "A slope needs a map; on a lane, give a section a 'rise' or a 'drop'");
    CourseSampleText.with("(2, 2) rise", "(3, 2) rise")
        .is(
            "out-of-range",
            "(3, 2)",
            "(3, 2) is off the map, whose columns run from 0 to 2 and rows from 0 to 3")
        .isFixedBy("(3, 2)", "(2, 2)");
    CourseSampleText.with("(0, 1) to", "(0.5, 1) to")
        .is("out-of-range", "0.5", "'slope' must be a whole number from 0 to 500, not 0.5");
  }

  @Test
  void aFeatureTakesOnlyWhatItsKindHas() {
    with("tree mapel at (2, 0)")
        .is("unknown-word", "mapel", "'mapel' is no style of tree; did you mean 'maple'?")
        .isFixedBy("mapel", "maple");
    with("hill steep at (3, 0)")
        .is("bad-feature", "steep", "'hill' has no styles")
        .isFixedBy(" steep", "");
    with("rock \"Hello\" at (2, 0)").is("bad-feature", "\"Hello\"", "Only a sign has a text");
    with("wall at (2, 0)")
        .is("bad-feature", "(2, 0)", "'wall' needs at least 2 points, with commas between them");
    with("steps at (2, 0), (3, 0), (4, 0)")
        .is("bad-feature", "(4, 0)", "'steps' takes at most 2 points, not 3");
    with("steps at (2, 0), (3, 0) height 1")
        .is(
            "unknown-dial",
            "height",
            "These steps have no dial 'height'; they have width, level and drop");
    with("path at (2, 0) (3, 0)")
        .is("syntax", "(", "Expected a comma before '('")
        .isFixedBy("0) (", "0), (");
  }

  @Test
  void aHoleHasOnlySoManySections() {
    ProblemAssert.in(hole("straight; ".repeat(HoleLimits.SECTIONS) + "green"))
        .is("too-large", "green", "This hole has 101 sections; the limit is 100");
  }
}
