package dev.puttsmith.dsl.rules;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.GolfTexts;
import dev.puttsmith.dsl.ProblemAssert;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The standards for those who walk a site. */
class AccessRulesTest {
  private static final String PARK =
      """
  hole A { lane { straight length 3 green } }
  hole B { lane { straight length 1 tunnel straight length 1 green } }
  course Park {
    holes A, B
    standards { minPathWidth 0.8 maxPathGrade 8% maxFall 0.6 standingRoom 1 }
    site width 12 depth 12 {
      place A at (2, 10)
      place B at (7, 5) heading 180 level -0.2
      path at (2, 12), (2, 10.1) width 0.9 level 0
      path at (2.7, 6.6), (4, 4), (7, 4), (7, 4.9) width 0.8 level 0 drop 0.2
      path at (6.4, 5.5), (5.4, 5.5), (5.4, 9.6), (6.4, 9.6) width 1 level -0.2
      tree at (10, 2)
    }
  }
  """;

  @Test
  void aSiteThatCanBeWalkedPasses() {
    ProblemAssert.noneIn(PARK);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
  width 0.9 | width 0.7 | path-width | width 0.7 | is 0.7 m wide, but the standards ask for at least 0.8 m
  10.1) width 0.9 level 0 | 10.1) width 0.9 level 0.19 drop 0.19 | path-grade | path at (2, 12), (2, 10.1) width 0.9 level 0.19 drop 0.19 | slopes by 10%
  (7, 4), (7, 4.9) | (7, 4) | no-path | place B at (7, 5) heading 180 level -0.2 | from the cup of hole 'A' to the tee of hole 'B'
  , (6.4, 9.6) | '' | no-path | place B at (7, 5) heading 180 level -0.2 | from the tee of hole 'B' to the cup of hole 'B'
  tree at (10, 2) | tree at (2, 6.6) | feature-on-turf | tree at (2, 6.6) | stands on the turf of hole 'A'
  tree at (10, 2) | pond at (2, 8) width 0.8 | feature-on-turf | pond at (2, 8) width 0.8 | lies hidden under the turf of hole 'A'
  tree at (10, 2) | boundary at (0, 0), (12, 0), (12, 6), (3, 12), (0, 12) | off-site | place B at (7, 5) heading 180 level -0.2 | over the edge
  tree at (10, 2) | boundary at (0, 0), (12, 12), (12, 0), (0, 12) | bad-plot | boundary at (0, 0), (12, 12), (12, 0), (0, 12) | crosses itself
  tree at (10, 2) | boundary at (0, 0), (12, 0), (0, 30) boundary at (0, 0), (1, 0), (0, 1) | bad-plot | boundary at (0, 0), (1, 0), (0, 1) | has one boundary
  tree at (10, 2) | spot at (1, 1) level 1 spot at (3, 3), (1, 1) | bad-plot | spot at (3, 3), (1, 1) | already has the level 1 m
  tree at (10, 2) | tree at (100, 2) | feature-off-site | tree at (100, 2) | wholly outside the site
  tree at (10, 2) | wall at (9, 2) to (11, 2) | syntax | to | commas between them
  width 0.9 | width 3′ | syntax | ′ | (3 ft 6 in)
  """)
  void aBreachIsMarkedWhereItIsMended(
      String right, String wrong, String code, String marked, String words) {
    assertThat(problemsIn(PARK.replace(right, wrong)))
        .anySatisfy(
            found -> assertThat(found).startsWith(code + " at " + marked + ": ").contains(words));
  }

  @Test
  void aFallNeedsAGuardThatIsHighEnough() {
    String pit =
        PARK.replace(
            "tree at (10, 2)",
            "terrace at (0, 7.5), (1.2, 7.5), (1.2, 9.5), (0, 9.5) level -1\nGUARD");

    assertThat(problemsIn(pit.replace("GUARD", "")))
        .singleElement()
        .asString()
        .startsWith("unguarded-fall at place A at (2, 10): Hole 'A' has an unguarded fall");
    assertThat(problemsIn(pit.replace("GUARD", "fence at (1.3, 7), (1.3, 10) height 0.5")))
        .hasSize(1);
    assertThat(problemsIn(pit.replace("GUARD", "fence at (1.3, 7), (1.3, 10)"))).isEmpty();
  }

  @Test
  void aNarrowTeeHasNoRoomToStand() {
    assertThat(
            problemsIn(
                PARK.replace("lane { straight length 3", "lane width 0.7 { straight length 3")))
        .anySatisfy(
            found ->
                assertThat(found).contains("standing-room at place A", "1 m across at the tee"));
  }

  @Test
  void aHolesOwnFeatureIsMarkedInTheHole() {
    assertThat(
            problemsIn(
                "hole A { lane width 2 { straight length 4 green radius 1 } hill at (0.2, -2) width 1 wall at (-2, -1), (2, -1) }"))
        .map(found -> found.substring(0, 23))
        .containsExactly("feature-on-turf at hill", "feature-on-turf at wall");
  }

  @Test
  void aCourseInFeetIsToldInFeet() {
    assertThat(
            problemsIn(
                PARK.replace("holes A, B", "holes A, B units feet")
                    .replace("minPathWidth 0.8", "minPathWidth 2 ft 9 in")
                    .replace("width 0.8 level", "width 30 in level")))
        .singleElement()
        .asString()
        .endsWith("is 2'-6\" wide, but the standards ask for at least 2'-9\"");
  }

  private static List<String> problemsIn(String text) {
    return GolfTexts.read(text).problems().stream()
        .map(
            problem -> problem.code() + " at " + problem.span().of(text) + ": " + problem.message())
        .toList();
  }
}
