package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.IGrammarAccess;
import org.junit.jupiter.api.Test;

class GroundReadingTest {
  private final Snapshot garden = GolfTexts.read(CourseSampleText.TEXT);

  @Test
  void theSampleIsSoundAndTidy() {
    assertThat(garden.problems()).isEmpty();
    assertThat(garden.format().replacements()).isEmpty();
    assertThat(garden.holes()).allMatch(HoleSource::playable);
  }

  @Test
  void aLaneIsReadInMetres() {
    Land land = garden.holes().get(0).hole().land();

    assertThat(land.lanes())
        .containsExactly(
            new Lane(
                "Main",
                new Point(0, 0),
                Dials.NONE.with(LaneDials.WIDTH, 1.2),
                List.of(
                    Section.of(SectionKind.STRAIGHT).with(Section.LENGTH, 2),
                    Section.of(SectionKind.ARC)
                        .with(Section.RADIUS, 1.5)
                        .with(Section.TURN, 40)
                        .with(Section.DROP, 0.05),
                    Section.of(SectionKind.GREEN).with(Section.RADIUS, 0.7))));
    assertThat(land.features())
        .containsExactly(
            Feature.of(FeatureKind.TREE, List.of(new Point(2, -1)))
                .withStyle("maple")
                .with(Feature.SIZE, 1.2));
  }

  @Test
  void aCourseHasItsSiteAndItsStandards() {
    Course course = garden.courses().get(0).course();
    Site site = course.site().orElseThrow();

    assertThat(course.standards().get(StandardsDials.CUP_DIAMETER)).isEqualTo(0.108);
    assertThat(site.berths().get(1))
        .isEqualTo(
            new HolePlacement(
                "Lawn",
                new Point(10, 2),
                Dials.NONE
                    .with(HolePlacementDials.HEADING, 90)
                    .with(HolePlacementDials.LEVEL, -0.2)));
    assertThat(site.features()).extracting(Feature::text).containsExactly("", "Welcome");
    assertThat(course.holes().get(1).land().slopes())
        .containsExactly(
            new Slope(new Cell(0, 1), new Cell(2, 2), Dials.NONE.with(Section.RISE, 0.02)));
  }

  @Test
  void lanesAreRealAndIgnoreTheTilesOfTheirCourse() {
    Hole hole =
        GolfTexts.hole(CourseSampleText.textWith("holes Bend, Lawn", "holes Bend, Lawn tile 50 cm"))
            .hole();

    assertThat(hole.physics()).isEqualTo(PhysicsProfile.REAL);
    assertThat(hole.tileMetres()).isEqualTo(1);
  }

  @Test
  void everyDialOfEveryKindCanBeWritten() {
    Hole bend = garden.holes().get(0).hole();
    List<Section> sections =
        Stream.of(SectionKind.values())
            .map(kind -> new Section(kind, standardsOf(kind.dials())))
            .toList();
    List<Point> points = List.of(new Point(1, 2), new Point(3, 4));
    Land land =
        new Land(
            List.of(new Lane("", new Point(1, 1), standardsOf(LaneDials.DIALS), sections)),
            List.of(new Slope(new Cell(0, 0), new Cell(0, 0), standardsOf(SlopeDials.DIALS))),
            Stream.of(FeatureKind.values())
                .map(
                    kind ->
                        new Feature(
                            kind,
                            kind.styles().stream().findFirst().orElse(""),
                            "",
                            points,
                            standardsOf(kind.dials())))
                .toList());
    String edited =
        garden.holes().get(0).editTo("Edit", bend.withLand(land)).appliedTo(CourseSampleText.TEXT);
    CourseSource park = garden.courses().get(0);
    Course strict =
        new Course(
            "Park",
            "Park",
            park.course().holes(),
            park.course().site(),
            standardsOf(StandardsDials.DIALS));

    assertThat(GolfTexts.hole(edited).hole().land()).isEqualTo(land);
    assertThat(
            GolfTexts.read(park.editTo("Edit", strict).appliedTo(CourseSampleText.TEXT))
                .courses()
                .get(0)
                .course())
        .isEqualTo(strict);
  }

  @Test
  void everyKeywordMayNameALaneOrAPlacedHole() {
    List<String> keywords =
        GrammarUtil.getAllKeywords(
                GolfLanguage.injector().getInstance(IGrammarAccess.class).getGrammar())
            .stream()
            .filter(keyword -> keyword.matches("[a-z]+"))
            .sorted()
            .toList();
    Snapshot read =
        GolfTexts.read(
            keywords.stream()
                .map(
                    "course %1$s { holes %1$s site { place %1$s at (2, 5) } }\nhole %1$s { lane %1$s { green } }\n"
                        ::formatted)
                .collect(Collectors.joining()));

    assertThat(read.problems()).isEmpty();
    assertThat(read.holes())
        .extracting(hole -> hole.hole().land().lanes().get(0).name())
        .isEqualTo(keywords);
  }

  @Test
  void formattingOpensOutLanesAndSites() {
    String text =
        "course C{holes A site width 9{place A at(2,5)heading 5 rock at(1,1),(2,1)}}hole A{lane at( 1,2 )angle 3{straight green}}";

    assertThat(GolfTexts.read(text).format().appliedTo(text))
        .isEqualTo(
            """
            course C {
              holes A
              site width 9 {
                place A at (2, 5) heading 5
                rock at (1, 1), (2, 1)
              }
            }

            hole A {
              lane at (1, 2) angle 3 {
                straight
                green
              }
            }
            """);
  }

  @Test
  void theOutlineShowsSectionsAndBerths() {
    assertThat(garden.outline().stream().limit(2).flatMap(GroundReadingTest::linesOf))
        .containsExactly(
            "Park: 2 holes",
            "standards: 8 settings",
            "site: width 14 depth 9",
            "place Bend: at (2, 8)",
            "place Lawn: at (10, 2)",
            "wall timber: at (1, 1)",
            "sign: at (1, 8)",
            "Bend: par 3",
            "lane Main: 3 sections",
            "straight: length 2",
            "arc: radius 1.5 turn 40 drop 0.05",
            "green: radius 0.7",
            "stone: at (0.3, -1.5)",
            "tree maple: at (2, -1)");
  }

  @Test
  void aTextThatStopsAnywhereCanStillBeShown() {
    for (int end = 0; end < CourseSampleText.TEXT.indexOf("hole Lawn"); end += 3) {
      Snapshot read = GolfTexts.read(CourseSampleText.TEXT.substring(0, end));

      assertThat(read.outline()).hasSize(read.courses().size() + read.holes().size());
    }
  }

  private static Stream<String> linesOf(OutlineNode node) {
    return Stream.concat(
        Stream.of(node.label() + ": " + node.detail()),
        node.children().stream().flatMap(GroundReadingTest::linesOf));
  }

  private static Dials standardsOf(List<Dial> dials) {
    return dials.stream()
        .reduce(Dials.NONE, (all, dial) -> all.with(dial, dial.standard()), Dials::with);
  }
}
