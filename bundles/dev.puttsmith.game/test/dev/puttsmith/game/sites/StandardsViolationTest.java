package dev.puttsmith.game.sites;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import java.util.List;
import org.junit.jupiter.api.Test;

class StandardsViolationTest {
  private static final Hole FIRST = TestSites.lane("First", TestSites.straight(3, 0.15));
  private static final Hole SECOND = TestSites.lane("Second", TestSites.straight(3, 0.15));

  @Test
  void eachStandardIsHeldAgainstItsOwnFigure() {
    assertLimit(StandardsDials.MAX_WIDTH, 4.5, 4.3, StandardsViolation.Kind.FOOTPRINT);
    assertLimit(StandardsDials.MAX_DEPTH, 5.2, 4.9, StandardsViolation.Kind.FOOTPRINT);
    assertLimit(StandardsDials.MIN_DROP, 0.55, 0.56, StandardsViolation.Kind.TOTAL_DROP);
    assertLimit(StandardsDials.MAX_DROP, 0.55, 0.54, StandardsViolation.Kind.TOTAL_DROP);
    assertLimit(StandardsDials.MIN_LENGTH, 4, 4.3, StandardsViolation.Kind.HOLE_LENGTH);
    assertLimit(StandardsDials.MAX_LENGTH, 4.3, 4, StandardsViolation.Kind.HOLE_LENGTH);
    assertLimit(StandardsDials.MIN_LANE_WIDTH, 1.2, 1.21, StandardsViolation.Kind.LANE_WIDTH);
    assertLimit(StandardsDials.RAIL_HEIGHT, 0.1, 0.09, StandardsViolation.Kind.RAIL_HEIGHT);
    assertLimit(StandardsDials.CUP_DIAMETER, 0.108, 0.11, StandardsViolation.Kind.CUP_SIZE);
    assertLimit(StandardsDials.MIN_PAR, 3, 4, StandardsViolation.Kind.PAR_RANGE);
    assertLimit(StandardsDials.MAX_PAR, 3, 2, StandardsViolation.Kind.PAR_RANGE);
    assertLimit(StandardsDials.TOTAL_PAR, 6, 7, StandardsViolation.Kind.TOTAL_PAR);
    assertLimit(StandardsDials.MAX_STEP, 0.25, 0.24, StandardsViolation.Kind.LEVELS_APART);
  }

  @Test
  void aMessageGivesBothFigures() {
    assertThat(pair(Dials.NONE.with(StandardsDials.CUP_DIAMETER, 0.15)).get(0).message())
        .isEqualTo("The cup of hole 'First' is 0.108 m, but the standards ask for 0.15 m");
  }

  @Test
  void aBridgeMayBeNarrowAndHaveLowRails() {
    Dials standards =
        Dials.NONE.with(StandardsDials.MIN_LANE_WIDTH, 0.9).with(StandardsDials.RAIL_HEIGHT, 0.1);
    Hole bridge = TestSites.lane("Bridge", Section.of(SectionKind.BRIDGE));

    assertThat(kinds(standards, TestSites.placed(bridge, 2, 8, 0, 0))).isEmpty();
  }

  @Test
  void aBallMustBeAbleToRestByTheTee() {
    Dials wide = Dials.NONE.with(StandardsDials.REST_RADIUS, 0.8);
    PlacedHole gentle =
        TestSites.placed(TestSites.lane("A", TestSites.straight(2, 0.15)), 2, 8, 0, 0);
    PlacedHole steep =
        TestSites.placed(TestSites.lane("A", TestSites.straight(2, 0.16)), 2, 8, 0, 0);

    assertThat(kinds(wide, gentle)).isEmpty();
    assertThat(kinds(wide, steep)).containsOnly(StandardsViolation.Kind.RUNAWAY_SLOPE);
    assertThat(kinds(Dials.NONE, steep)).isEmpty();
  }

  @Test
  void holesKeepApartAndOnTheSite() {
    PlacedHole first = TestSites.placed(FIRST, 2, 8, 0, 0);

    assertThat(kinds(Dials.NONE, first, TestSites.placed(SECOND, 1, 6, 90, 0)))
        .containsExactly(StandardsViolation.Kind.HOLES_OVERLAP);
    assertThat(kinds(Dials.NONE, first, TestSites.placed(SECOND, 2.6, 6, 90, 0))).isEmpty();
    assertThat(kinds(Dials.NONE, first, TestSites.placed(SECOND, 12, 6, 90, 0)))
        .containsExactly(StandardsViolation.Kind.OFF_SITE);
  }

  @Test
  void aHoleWithoutABerthIsNamed() {
    Course course = TestSites.course(Dials.NONE, List.of(), TestSites.placed(FIRST, 2, 8, 0, 0));

    assertThat(StandardsViolation.of(course.withHoles(List.of(FIRST, SECOND))))
        .extracting(StandardsViolation::hole)
        .containsExactly("Second");
  }

  @Test
  void aMapIsMeasuredInMetresRoundItsBlocks() {
    Hole map = Hole.of("Map", TileMap.of("H. #. S.")).withTileMetres(0.5);
    PlacedHole placed = TestSites.placed(map, 2, 2, 30, 0);

    assertThat(HoleFootprint.of(placed).length()).isEqualTo(2);
    assertThat(kinds(Dials.NONE.with(StandardsDials.MIN_LANE_WIDTH, 1), placed)).isEmpty();
    assertThat(kinds(Dials.NONE.with(StandardsDials.MIN_LANE_WIDTH, 1.1), placed))
        .containsExactly(StandardsViolation.Kind.LANE_WIDTH);
  }

  private static void assertLimit(
      Dial standard, double met, double missed, StandardsViolation.Kind kind) {
    assertThat(pair(Dials.NONE.with(standard, met))).as(standard.keyword()).isEmpty();
    assertThat(pair(Dials.NONE.with(standard, missed)))
        .as(standard.keyword())
        .extracting(StandardsViolation::kind)
        .containsOnly(kind);
  }

  private static List<StandardsViolation> pair(Dials standards) {
    return StandardsViolation.of(
        TestSites.course(
            standards,
            List.of(),
            TestSites.placed(FIRST, 2, 8, 0, 0),
            TestSites.placed(SECOND, 5, 8, 0, -0.4)));
  }

  private static List<StandardsViolation.Kind> kinds(Dials standards, PlacedHole... holes) {
    return StandardsViolation.of(TestSites.course(standards, List.of(), holes)).stream()
        .map(StandardsViolation::kind)
        .toList();
  }
}
