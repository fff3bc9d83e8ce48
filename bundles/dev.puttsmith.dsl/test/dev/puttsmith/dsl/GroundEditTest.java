package dev.puttsmith.dsl;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.SlopeDials;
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
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import org.junit.jupiter.api.Test;

class GroundEditTest {
  private static final Snapshot GARDEN = GolfTexts.read(CourseSampleText.TEXT);
  private static final HoleSource BEND = GARDEN.holes().get(0);
  private static final Lane MAIN = BEND.hole().land().lanes().get(0);
  private static final CourseSource PARK = GARDEN.courses().get(0);
  private static final Site SITE = PARK.course().site().orElseThrow();

  @Test
  void aNumberKeepsItsUnitAndItsComment() {
    assertThat(
            edited(
                new Lane(
                    "Main", MAIN.at(), MAIN.dials().with(LaneDials.WIDTH, 0.95), MAIN.sections())))
        .isEqualTo(CourseSampleText.textWith("120 cm", "95 cm"));
    assertThat(
            withSections(
                sections ->
                    sections.set(
                        0, sections.get(0).with(Section.LENGTH, 2.5).with(Section.DROP, 0.1))))
        .isEqualTo(CourseSampleText.textWith("length 2 //", "length 2.5 drop 0.1 //"));
  }

  @Test
  void aLaneGainsAPlaceAndLosesItsName() {
    assertThat(
            edited(
                new Lane(
                    "", new Point(1, 0), MAIN.dials().with(LaneDials.ANGLE, 5), MAIN.sections())))
        .isEqualTo(
            CourseSampleText.textWith(
                "lane Main width 120 cm {", "lane at (1, 0) width 120 cm angle 5 {"));
  }

  @Test
  void sectionsComeAndGoByTheLine() {
    assertThat(withSections(sections -> sections.add(2, Section.of(SectionKind.BRIDGE))))
        .isEqualTo(CourseSampleText.textWith("    green", "    bridge\n    green"));
    assertThat(withSections(sections -> sections.remove(1)))
        .isEqualTo(CourseSampleText.textWith("    arc radius 1.5 turn 40 drop 0.05\n", ""));
  }

  @Test
  void aNewLaneFollowsTheOthers() {
    Lane round =
        new Lane("Way round", new Point(0, -1), Dials.NONE, List.of(Section.of(SectionKind.ARC)));

    assertThat(edited(MAIN, round))
        .isEqualTo(
            CourseSampleText.textWith(
                "  stone", "  lane WayRound at (0, -1) {\n    arc\n  }\n  stone"));
  }

  @Test
  void anEmptyMapBesideALaneOutlastsOtherEdits() {
    String text =
        CourseSampleText.textWith("  lane Main", "  map {\n    // to be painted\n  }\n  lane Main");
    HoleSource bend = GolfTexts.read(text).holes().get(0);

    assertThat(bend.editTo("Edit", bend.hole().withTitle("Elbow")).appliedTo(text))
        .isEqualTo(text.replace("hole Bend", "hole Bend \"Elbow\""));
  }

  @Test
  void aSlopeFollowsTheMap() {
    HoleSource lawn = GARDEN.holes().get(1);
    List<Slope> slopes =
        List.of(
            new Slope(new Cell(0, 1), new Cell(1, 2), Dials.NONE.with(SlopeDials.LEVEL, 1)),
            new Slope(new Cell(1, 0), new Cell(1, 0), Dials.NONE.with(SlopeDials.LEVEL, 1)));

    assertThat(
            lawn.editTo("Edit", lawn.hole().withLand(new Land(List.of(), slopes, List.of())))
                .appliedTo(CourseSampleText.TEXT))
        .isEqualTo(
            CourseSampleText.textWith(
                "(2, 2) rise 0.02", "(1, 2) level 1\n  slope (1, 0) level 1"));
  }

  @Test
  void aBerthIsMovedAndTurnedInPlace() {
    HolePlacement moved =
        new HolePlacement(
            "Bend", new Point(2.5, 8), Dials.NONE.with(HolePlacementDials.HEADING, -15));

    assertThat(
            edited(new Site(SITE.dials(), List.of(moved, SITE.berths().get(1)), SITE.features())))
        .isEqualTo(CourseSampleText.textWith("(2, 8) //", "(2.5, 8) heading -15 //"));
  }

  @Test
  void aFeatureKeepsTheBreaksBetweenItsPoints() {
    Feature wall = SITE.features().get(0);
    Feature longer =
        wall.withStyle("")
            .withPoints(
                List.of(new Point(0, 1), new Point(1, 1), new Point(4, 1), new Point(4, 2)));

    assertThat(
            edited(new Site(SITE.dials(), SITE.berths(), List.of(longer, SITE.features().get(1)))))
        .isEqualTo(CourseSampleText.textWith("wall timber at ", "wall at (0, 1), "));
  }

  @Test
  void aSiteAndStandardsAreAddedToABareCourse() {
    String bare =
        "course Park {\n  holes Bend, Lawn\n}\n\n"
            + CourseSampleText.TEXT.substring(CourseSampleText.TEXT.indexOf("hole Bend"));
    Snapshot read =
        GolfTexts.read(
            GolfTexts.read(bare).courses().get(0).editTo("Edit", PARK.course()).appliedTo(bare));

    assertThat(read.courses().get(0).course()).isEqualTo(PARK.course());
    assertThat(read.format().replacements()).isEmpty();
  }

  @Test
  void aWholeHoleIsWrittenWithOnlyThePhysicsThatItWouldNotHaveAnyway() {
    for (Hole hole :
        List.of(
            BEND.hole(),
            BEND.hole().withPhysics(PhysicsProfile.TOY),
            GARDEN.holes().get(1).hole())) {
      Snapshot read = GolfTexts.read(StarterText.fileOf(hole, GARDEN.file()));

      assertThat(read.holes().get(0).hole()).isEqualTo(hole);
      assertThat(read.format().replacements()).isEmpty();
    }
    assertThat(StarterText.fileOf(BEND.hole(), GARDEN.file())).doesNotContain("physics", "map {");
  }

  @Test
  void eachPartKnowsItsText() {
    assertThat(
            Stream.of(
                BEND.spanOfSection(0, 2),
                BEND.spanOfFeature(0),
                GARDEN.holes().get(1).spanOfSlope(0),
                PARK.spanOfBerth(0),
                PARK.spanOfFeature(1)))
        .extracting(span -> span.of(CourseSampleText.TEXT))
        .containsExactly(
            "green radius 0.7",
            "tree maple at (2, -1) size 120%",
            "slope (0, 1) to (2, 2) rise 0.02",
            "place Bend at (2, 8)",
            "sign \"Welcome\" at (1, 8) angle 30");
  }

  @Property(tries = 40, seed = "7")
  void anyLandReadsBackAndNoCommentIsLost(
      @ForAll("lands") Land first, @ForAll("lands") Land second) {
    String text = CourseSampleText.TEXT.substring(CourseSampleText.TEXT.indexOf("hole Bend"));
    for (Land land : List.of(first, second)) {
      HoleSource source = GolfTexts.hole(text);
      text = source.editTo("Edit", source.hole().withLand(land)).appliedTo(text);
      Snapshot read = GolfTexts.read(text);

      assertThat(read.hasSyntaxError()).as(text).isFalse();
      assertThat(read.holes().get(0).hole().land()).as(text).isEqualTo(land);
      assertThat(text).contains("// to the bend");
    }
  }

  @Provide
  Arbitrary<Land> lands() {
    Arbitrary<Point> points =
        Combinators.combine(Arbitraries.of(0.0, 1.5, -2.0), Arbitraries.of(0.0, -1.0))
            .as(Point::new);
    Arbitrary<Section> sections =
        Arbitraries.of(SectionKind.STRAIGHT, SectionKind.ARC, SectionKind.GREEN)
            .flatMap(kind -> dials(kind.dials()).map(dials -> new Section(kind, dials)));
    Arbitrary<Lane> lanes =
        Combinators.combine(
                Arbitraries.of("", "Main", "at", "map"),
                points,
                dials(LaneDials.DIALS),
                sections.list().ofMaxSize(3))
            .as(Lane::new);
    Arbitrary<Feature> features =
        Arbitraries.of(FeatureKind.TREE, FeatureKind.SIGN)
            .flatMap(
                kind ->
                    Combinators.combine(
                            Arbitraries.of("", kind.styles().get(1)),
                            Arbitraries.of("", "Mind the \"pond\" // }"),
                            points.list().ofMinSize(1).ofMaxSize(4),
                            dials(kind.dials()))
                        .as(
                            (style, text, places, dials) ->
                                new Feature(kind, style, text, places, dials)));
    return Combinators.combine(lanes.list().ofMinSize(1).ofMaxSize(3), features.list().ofMaxSize(3))
        .as((someLanes, someFeatures) -> new Land(someLanes, List.of(), someFeatures));
  }

  private static Arbitrary<Dials> dials(List<Dial> all) {
    return Arbitraries.maps(Arbitraries.of(all).map(Dial::keyword), Arbitraries.of(0.5, 1.0))
        .ofMaxSize(all.size())
        .map(Dials::new);
  }

  private static String withSections(Consumer<List<Section>> change) {
    List<Section> sections = new ArrayList<>(MAIN.sections());
    change.accept(sections);
    return edited(new Lane(MAIN.name(), MAIN.at(), MAIN.dials(), sections));
  }

  private static String edited(Lane... lanes) {
    Land land = new Land(List.of(lanes), List.of(), BEND.hole().land().features());
    return BEND.editTo("Edit", BEND.hole().withLand(land)).appliedTo(CourseSampleText.TEXT);
  }

  private static String edited(Site site) {
    Course now = PARK.course();
    return PARK.editTo(
            "Edit",
            new Course(now.name(), now.title(), now.holes(), Optional.of(site), now.standards()))
        .appliedTo(CourseSampleText.TEXT);
  }
}
