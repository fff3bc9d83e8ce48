package dev.puttsmith.dsl.rules;

import static dev.puttsmith.dsl.GolfTexts.holeWith;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.physics.PhysicsProfile;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeclarationRulesTest {
  private static final String HOLE = holeWith("H S");

  @Test
  void aNameIsDeclaredOnceForEachKind() {
    ProblemAssert.in(HOLE + "hole A { map { SH } }")
        .is("duplicate-name", "A", "There is already a hole called 'A', on line 1")
        .isFixedBy("A { map", "A2 { map");
    ProblemAssert.in("physics real {}")
        .is("duplicate-name", "real", "There is a built-in physics called 'real'")
        .isFixedBy("real", "real2");
    ProblemAssert.in("player casual {}").isFixedBy("casual", "casual2");
  }

  @Test
  void anUnknownNameSuggestsTheNearest() {
    ProblemAssert.in(holeWith("H S", "physics Real", "solution { shot angle 0 speed 0.5 }"))
        .is("unknown-name", "Real", "There is no physics called 'Real'; did you mean 'real'?")
        .isFixedBy("Real", "real");
    ProblemAssert.in(HOLE + "course C { holes A, Nowhere }")
        .is("unknown-name", "Nowhere", "There is no hole called 'Nowhere'")
        .isFixedBy(", Nowhere", "");
  }

  @Test
  void aCourseListsEachHoleOnceAndAtLeastOne() {
    ProblemAssert.in(HOLE + "course C { holes A, A }")
        .is("duplicate-name", "A", "This course already lists 'A'")
        .isFixedBy("A, A", "A");
    ProblemAssert.in(HOLE + "course C { }")
        .is("empty-course", "C", "This course lists no holes")
        .isFixedBy("{ }", "{ holes A }");
  }

  @Test
  void nothingIsSaidTwice() {
    ProblemAssert.in(holeWith("H S", "par 2", "par 3"))
        .is("duplicate-clause", "par", "This hole already has a 'par'")
        .isFixedBy("  par 3\n", "");
    ProblemAssert.in("player P { aim 1 AIM 2 }")
        .is("duplicate-clause", "AIM", "'aim' is already given")
        .isFixedBy(" AIM 2", "");
    ProblemAssert.in("physics P { friction 1 stimp 9 }")
        .is("duplicate-clause", "stimp", "'friction' and 'stimp' set the same thing; keep one");
  }

  @Test
  void whatIsNeededIsAskedFor() {
    ProblemAssert.in("hole A {\n  par 2\n}")
        .is("missing-clause", "A", "This hole has no map")
        .isFixedBy("2\n", "2\n  map {\n    .H.\n    ...\n    ...\n    .S.\n  }\n");
    ProblemAssert.in("hole A { map { } }").is("missing-clause", "map", "This map has no rows");
    ProblemAssert.in(holeWith("H.. ... S..", "gate at (1, 1) length 0.5"))
        .is("missing-clause", "gate", "This gate has no amplitude or speed")
        .isFixedBy("0.5", "0.5 amplitude 1 speed 1");
    ProblemAssert.in(holeWith("H S", "solution { shot power 1 }"))
        .isFixedBy("power 1", "power 1 angle 0");
  }

  @Test
  void inAFloodOfUnknownNamesEachIsReportedAndTheFirstGetGuesses() {
    List<Problem> problems =
        GolfTexts.read(HOLE + "course C { holes A" + ", a".repeat(2000) + " }").problems();

    assertThat(problems).hasSize(2000).allMatch(problem -> problem.code().equals("unknown-name"));
    assertThat(problems)
        .filteredOn(problem -> problem.message().endsWith("did you mean 'A'?"))
        .isEqualTo(problems.subList(0, 100));
  }

  @Test
  void anUnknownConstantSuggestsTheNearest() {
    ProblemAssert.in("physics P { fricton 2 }")
        .is(
            "unknown-constant",
            "fricton",
            "Physics has no constant 'fricton'; did you mean 'friction'?")
        .isFixedBy("fricton", "friction");
  }

  @Test
  void numbersHaveRangesInTheUnitInWhichTheyAreWritten() {
    ProblemAssert.in(holeWith("H S", "par 0"))
        .is("out-of-range", "0", "'par' must be a whole number from 1 to 99, not 0")
        .isFixedBy("par 0", "par 1");
    ProblemAssert.in(holeWith("H S", "par 2.4")).isFixedBy("2.4", "2");
    ProblemAssert.in(holeWith("H S", "physics real", "tile -5 cm"))
        .is("out-of-range", "-5 cm", "'tile' must be from 1 to 10000 cm, not -5 cm");
    ProblemAssert.in("player P { speed 8 }").isFixedBy("8", "8%");
    ProblemAssert.in("format 0").is("out-of-range", "0", "'format' must be 1, not 0");
    ProblemAssert.in("physics P { minSpeed 1e300 }")
        .is("out-of-range", "1e300", "'minSpeed' must be from 0.01 to 50, not 1e300");
  }

  @Test
  void aRecordedShotStaysLegalWhenItsPhysicsIsTuned() {
    ProblemAssert.noneIn(holeWith("H S", "physics real", "solution { shot angle 0 speed 7 }"));
    ProblemAssert.in(holeWith("H S", "solution { shot angle 0 speed 700 }"))
        .is("out-of-range", "700", "'speed' must be from 0 to 100, not 700")
        .isFixedBy("700", "100");
  }

  @Test
  void aUnitMustFit() {
    ProblemAssert.in(holeWith("H S", "par 2 m"))
        .is("wrong-unit", "m", "'par' takes a bare number")
        .isFixedBy("2 m", "2");
  }

  @Test
  void aCycleOfProfilesIsOneMistakeThatBlocksThemAll() {
    String text = "physics P extends Q {} physics Q extends P {}\n" + holeWith("H S", "physics Q");

    ProblemAssert.in(text)
        .is("extends-cycle", "Q", "'P' extends itself, through 'Q'")
        .isFixedBy("extends Q", "extends toy");
    assertThat(GolfTexts.hole(text).playable()).isFalse();
  }

  @Test
  void aChainOfProfilesHasALimit() {
    StringBuilder text = new StringBuilder("physics P1 extends real {}");
    for (int i = 2; i <= 32; i++) {
      text.append(" physics P" + i + " extends P" + (i - 1) + " {}");
    }

    ProblemAssert.in(text.toString())
        .is(
            "too-large",
            "P31",
            "This makes a chain of more than 32 profiles; extend an earlier one");
  }

  @Test
  void theLeastSpeedIsBelowTheGreatest() {
    ProblemAssert.in("physics P { maxSpeed 1 } physics Q extends P { friction 1 }")
        .is("speed-range", "maxSpeed 1", "minSpeed (1) must be less than maxSpeed (1)");
  }

  @Test
  void sizesMustBeAbleToWork() {
    ProblemAssert.in("physics P { ballRadius 0.4 }")
        .is(
            "impossible-size",
            "ballRadius 0.4",
            "A ball of radius 0.4 does not fit a cup of radius 0.3");
    ProblemAssert.in("physics P { bumperRadius 0.7 }").isFixedBy("0.7", "0.5");
    ProblemAssert.in(holeWith("H S", "physics real", "tile 4 cm"))
        .is(
            "impossible-size",
            "tile 4 cm",
            "The ball is 0.04267 m wide, but a tile only 0.04 m; make the tiles larger");
    ProblemAssert.noneIn(holeWith("H . S", "physics real", "tile 15 cm"));
    ProblemAssert.in(holeWith("H O S", "physics real", "tile 15 cm"))
        .is(
            "impossible-size",
            "tile 15 cm",
            "The bumper is 0.2 m wide, but a tile only 0.15 m; make the tiles larger");
  }

  @Test
  void aCoursesImpossibleTileIsReportedOnceAndBlocksItsHoles() {
    String text = HOLE + "hole B { map { SH } } course C { holes A, B physics real tile 4 cm }";

    assertThat(ProblemAssert.in(text).problem().code()).isEqualTo("impossible-size");
    assertThat(GolfTexts.read(text).holes()).noneMatch(HoleSource::playable);
  }

  @Test
  void twoCoursesEachPlayAHoleInTheirOwnWay() {
    String text = HOLE + "course C { holes A physics real } course D { holes A }";

    ProblemAssert.in(text)
        .is(
            "courses-disagree",
            "A",
            "Courses 'C' and 'D' give this hole different physics; on its own it follows 'C'")
        .isFixedBy("A {\n", "A {\n  allow courses-disagree\n");
    assertThat(GolfTexts.hole(text).hole().physics()).isEqualTo(PhysicsProfile.REAL);
    assertThat(GolfTexts.read(text).courses())
        .extracting(course -> course.holes().get(0).hole().physics())
        .containsExactly(PhysicsProfile.REAL, PhysicsProfile.TOY);
  }

  @Test
  void onlyAWarningOrAnInfoCanBeAllowed() {
    ProblemAssert.in(holeWith("H S", "allow par-of"))
        .is("bad-allow", "par-of", "No problem has the code 'par-of'; did you mean 'par-off'?")
        .isFixedBy("par-of", "par-off");
    ProblemAssert.in(holeWith("H S", "allow no-route"))
        .is(
            "bad-allow",
            "no-route",
            "'no-route' is an error; only warnings and infos can be allowed")
        .isFixedBy("  allow no-route\n", "");
    assertThat(GolfTexts.codes(GolfTexts.read(holeWith("H .", "allow no-tee"))))
        .containsExactly("no-tee", "bad-allow");
  }

  @Test
  void anUnreadableUseHidesTheNamesThatItMightHaveBrought() {
    String text = "use \"gone.golf\"\ncourse C { holes A, B }";

    ProblemAssert.in(text)
        .is(
            "unreadable-use",
            "\"gone.golf\"",
            "Cannot use 'gone.golf': there is no such file or folder");
    assertThat(GolfTexts.read(text).courses().get(0).errors()).hasSize(1);
  }
}
