package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.CourseSampleText;
import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.HoleSource;
import dev.puttsmith.dsl.Problem;
import dev.puttsmith.dsl.ProblemAssert;
import dev.puttsmith.dsl.Project;
import dev.puttsmith.dsl.Snapshot;
import dev.puttsmith.solver.ParCheck;
import dev.puttsmith.solver.SolverProgress;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SiteRulesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          maxWidth 12 | maxWidth 5 | footprint | maxWidth 5 | at most 5 m
          maxDrop 1 | maxDrop 0.1 | total-drop | maxDrop 0.1 | at most 0.1 m
          totalPar 5 | totalPar 6 | total-par | totalPar 6 | add up to 5, but the standards ask for 6
          minLength 2 | minLength 3.05 | hole-length | Lawn | is 3 m, but the standards ask for at least 3.05 m
          120 cm | 80 cm | lane-width | width 80 cm | 0.8 m, but the standards ask for at least 0.9 m
          green radius | chicane pinch 0.5 green radius | lane-width | chicane pinch 0.5 | at least 0.9 m
          turn 40 | turn 40 rail 5 cm | rail-height | rail 5 cm | 0.05 m, but the standards ask for 0.1 m
          maxPar 4 | maxPar 2 | par-range | par 3 | is 3, but the standards allow at most 2
          length 2 | length 2 drop 0.2 | runaway-slope | straight length 2 drop 0.2 | is 10%, and a ball rests only up to 7.9%
          (10, 2) | (4, 6) | holes-overlap | place Lawn at (4, 6) heading 90 level -0.2 | overlaps 'Bend'
          level -0.2 | level -0.9 | levels-apart | level -0.9 | within 0.5 m
          (2, 8) | (2, 9.5) | off-site | place Bend at (2, 9.5) | 0.5 m over the edge
          """)
  void aBreachIsMarkedWhereItIsMended(
      String right, String wrong, String code, String marked, String figures) {
    ProblemAssert mistake = CourseSampleText.with(right, wrong);

    assertThat(mistake.problem().code()).isEqualTo(code);
    assertThat(mistake.problem().span().of(mistake.text())).isEqualTo(marked);
    assertThat(mistake.problem().message()).contains(figures);
  }

  @Test
  void aCupOfAnotherSizeIsMarkedOnItsPhysics() {
    ProblemAssert.in(
            CourseSampleText.textWith("physics real", "physics Kind")
                + "physics Kind extends real { cupRadius 10 cm }")
        .is(
            "cup-size",
            "physics Kind",
            "The cup of hole 'Lawn' is 0.2 m, but the standards ask for 0.108 m");
  }

  @Test
  void aBreachStopsItsOwnCourseAndNothingElse() {
    Snapshot read =
        GolfTexts.read(
            CourseSampleText.textWith("maxPar 4", "maxPar 2")
                + "course Lax { holes Bend standards { maxPar 9 } }");

    assertThat(read.courses().get(0).errors())
        .extracting(Problem::code)
        .containsExactly("par-range");
    assertThat(read.courses().get(1).errors()).isEmpty();
    assertThat(read.holes()).allMatch(HoleSource::playable);
  }

  @Test
  void aHoleInAnotherFileFollowsTheStandardsAsTheyChange(@TempDir Path folder) throws IOException {
    Path course =
        Files.writeString(
            folder.resolve("course.golf"),
            "use \"hole.golf\"\ncourse C { holes A standards { maxPar 2 } }");
    Path hole =
        Files.writeString(folder.resolve("hole.golf"), "hole A { par 3 lane { straight green } }");
    Project project = Project.at(folder);
    assertThat(GolfTexts.codes(project.snapshot(hole))).containsExactly("par-range");

    project.put(course, Files.readString(course).replace("maxPar 2", "maxPar 3"), 1);

    assertThat(project.snapshot(hole).problems()).isEmpty();
  }

  @Test
  void aSitePlacesEachOfItsCoursesHolesOnce() {
    CourseSampleText.with("place Lawn", "place Lawm")
        .is("unknown-name", "Lawm", "There is no hole called 'Lawm'; did you mean 'Lawn'?")
        .isFixedBy("Lawm", "Lawn");
    CourseSampleText.with("    wall", "    place Bend at (6, 8)\n    wall")
        .is("duplicate-name", "Bend", "This site already places 'Bend'")
        .isFixedBy("    place Bend at (6, 8)\n", "");
    CourseSampleText.with("holes Bend, Lawn", "holes Bend")
        .is("unlisted-hole", "Lawn", "'Lawn' is not among this course's holes")
        .isFixedBy("holes Bend", "holes Bend, Lawn");
    CourseSampleText.with("    place Lawn at (10, 2) heading 90 level -0.2\n", "")
        .is("unplaced-hole", "Lawn", "Hole 'Lawn' is not on the site; put it there with 'place'")
        .isFixedBy("gate\n", "gate\n    place Lawn at (7, 4.5)\n");
  }

  @Test
  void aFaultyStandardIsAllThatIsSaid() {
    CourseSampleText.with("maxPar", "maxPat")
        .is(
            "unknown-dial",
            "maxPat",
            "These standards have no dial 'maxPat'; did you mean 'maxPar'?")
        .isFixedBy("maxPat", "maxPar");
    CourseSampleText.with("maxPar 4", "maxPar 0")
        .is("out-of-range", "0", "'maxPar' must be a whole number from 1 to 1000, not 0");
  }

  @Test
  void aFaultyHoleIsAllThatIsSaid() {
    assertThat(CourseSampleText.with("    green radius 0.7\n", "").problem().code())
        .isEqualTo("lane-no-green");
    assertThat(CourseSampleText.with("length 2 ", "length 2000 ").problem().code())
        .isEqualTo("out-of-range");
  }

  @Test
  void aSiteThatIsNotClosedIsNamed() {
    CourseSampleText.with("angle 30\n  }\n", "angle 30\n")
        .is("missing-brace", "{", "This site has no closing '}'")
        .isFixedBy("angle 30\n", "angle 30\n  }\n");
  }

  @Test
  void theParCheckMarksTheSectionsOfALane() {
    String text = "hole A {\n  lane {\n    straight length 1\n    green\n  }\n}\n";
    HoleSource source = GolfTexts.hole(text);

    assertThat(source.problemsOf(ParCheck.draft().run(source.hole(), SolverProgress.NONE)))
        .extracting(problem -> problem.code() + ": " + problem.span().of(text))
        .contains("ace: straight length 1");
  }
}
