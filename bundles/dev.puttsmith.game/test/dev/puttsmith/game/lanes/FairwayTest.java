package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Random;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class FairwayTest {
  private static final Offset<Double> EXACTLY = Offset.offset(1e-9);

  @Test
  void aStraightIsOneSlabWithFourRails() {
    Fairway fairway = TestLanes.hole("straight length 3 drop 0.15").fairway();

    assertThat(fairway.slabs()).hasSize(1);
    assertThat(fairway.edges()).hasSize(4);
    assertThat(fairway.railLength()).isCloseTo(2 * (3 + 1.2), EXACTLY);
    assertThat(fairway.turfArea()).isCloseTo(1.2 * Math.hypot(3, 0.15), EXACTLY);
    assertThat(fairway.bounds()).contains(new Bounds(-0.6, -3, 0.6, 0));
  }

  @Test
  void lengthAndDropRunFromTheTeeToTheCup() {
    Fairway fairway =
        TestLanes.hole("straight; arc radius 2 turn 90 drop 0.2; green radius 1 ahead 0.1")
            .fairway();

    assertThat(fairway.length()).isCloseTo(0.7 + Math.PI + 0.8 + 0.1, EXACTLY);
    assertThat(fairway.drop()).isCloseTo(0.2, EXACTLY);
    assertThat(fairway.cup().orElseThrow().x()).isCloseTo(2.9, EXACTLY);
    assertThat(fairway.cup().orElseThrow().y()).isCloseTo(-3, EXACTLY);
  }

  @ParameterizedTest
  @ValueSource(doubles = {-3, -0.5, 0, 0.5, 3})
  void aCurveEndsToOneSideAndHeadsTheSameWay(double shift) {
    LaneStation end =
        LaidLane.of(TestLanes.lane(0, 0, "; curve length 2 shift " + shift)).stationAt(99);

    assertThat(end.at().distanceTo(new Point(shift, -2))).isCloseTo(0, EXACTLY);
    assertThat(end.heading()).isCloseTo(0, EXACTLY);
  }

  @Test
  void aCamberRaisesTheOutsideOfTheBendAndEasesOff() {
    LaidLane lane = LaidLane.of(TestLanes.lane(0, 0, "; arc turn -90 camber 8"));
    LaneStation middle = lane.stationAt(lane.length() / 2);

    assertThat(middle.camber()).isCloseTo(-8, EXACTLY);
    assertThat(middle.across(1).z()).isGreaterThan(middle.across(-1).z());
    assertThat(lane.stationAt(lane.length()).tilt()).isZero();
  }

  @ParameterizedTest
  @EnumSource(SectionKind.class)
  void everyKindIsSoundAsItComes(SectionKind kind) {
    Hole hole = TestLanes.hole("straight length 0.4; " + kind.keyword() + " drop 0.3; green");

    assertThat(LaneFault.of(hole)).isEmpty();
    assertThat(hole.fairway().slabs()).hasSizeLessThan(400);
    assertClosed(hole.fairway());
  }

  @ParameterizedTest
  @EnumSource(SectionKind.class)
  void anyDialsGiveAScene(SectionKind kind) {
    Random random = new Random(3);
    for (int round = 0; round < 8; round++) {
      Section section = Section.of(kind);
      for (Dial dial : kind.dials()) {
        List<Double> values = List.of(dial.least(), dial.standard(), dial.greatest());
        section = section.with(dial, values.get(random.nextInt(3)));
      }
      List<Section> sections = List.of(section, Section.of(SectionKind.GREEN));
      Hole hole = TestLanes.hole(new Lane("", new Point(0, 0), Dials.NONE, sections));

      assertThat(hole.fairway().turfArea()).as("%s", section).isFinite().isPositive();
      assertThat(hole.layout().facets()).isNotEmpty();
    }
  }

  @Test
  void lanesThatCrossAtOneLevelShareTheirGroundAndOpenTheirRails() {
    Fairway cross =
        TestLanes.hole(
                TestLanes.lane(0, 0, "width 1; straight length 3"),
                TestLanes.lane(-1.5, -1.5, "width 1 angle 90; straight length 3"))
            .fairway();

    assertThat(cross.turfArea()).isCloseTo(5, EXACTLY);
    assertThat(cross.railLength()).isCloseTo(12, EXACTLY);
    assertThat(cross.outlines()).hasSize(1);
    assertClosed(cross);
  }

  @Test
  void aLaneThatNearlyMeetsASlopeIsEasedOntoIt() {
    Fairway fairway =
        TestLanes.hole(
                TestLanes.lane(0, 0, "width 1; straight length 4 drop 0.2; green"),
                TestLanes.lane(0.2, -2, "width 1 angle 90 level -0.08; straight length 3"))
            .fairway();

    for (double y = -2.45; y < -1.5; y += 0.1) {
      assertThat(heightAt(fairway, 0.5001, y)).isCloseTo(0.05 * y, EXACTLY);
    }
    assertThat(heightAt(fairway, 3, -2)).isCloseTo(-0.08, EXACTLY);
    assertClosed(fairway);
  }

  @Test
  void aLaneHighAboveAnotherKeepsItsRails() {
    Hole hole =
        TestLanes.hole(
            TestLanes.lane(0, 0, "width 1; straight length 3"),
            TestLanes.lane(-1.5, -1.5, "width 1 angle 90 level 0.5; straight length 3"));

    assertThat(hole.fairway().railLength()).isCloseTo(16, EXACTLY);
    assertThat(LaneFault.of(hole))
        .extracting(LaneFault::kind)
        .containsExactly(LaneFault.Kind.ADRIFT, LaneFault.Kind.NO_GREEN);
  }

  @Test
  void aLaneThatJoinsAndThenPartsInHeightIsAFault() {
    Hole hole =
        TestLanes.hole(
            TestLanes.lane(0, 0, "; straight length 4 drop 0.1; green"),
            TestLanes.lane(
                0,
                -1,
                "width 0.6 angle -30 level -0.015; straight; arc radius 1 turn 30; straight"));

    assertThat(LaneFault.of(hole))
        .extracting(LaneFault::kind)
        .containsExactly(LaneFault.Kind.LEVELS_CLASH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "arc radius 0.5; green | TOO_TIGHT | 0 | a radius of at least 0.62",
        "straight; stones length 1; green | TOO_SHORT | 1 | a length of at least 2.3",
        "bridge width 0.04; green | TOO_NARROW | 0 | wider than 0.05",
        "straight drop 2; green | TOO_STEEP | 0 | steeper than 45°",
        "straight; green aside 0.7 | CUP_OFF_GREEN | 1 | not on its green",
        "straight; chicane pinch 2; green | RESIZED | 1 | pinch is built as 1.08",
        "straight; stones width 0.5; green | RESIZED | 1 | width is built as 0.45",
        "straight; loop shift 0.1; green | RESIZED | 1 | shift is built as 0.17",
        "straight; tunnel shift -0.5; green | RESIZED | 1 | shift is built as -0.85",
        "straight length 2; spiral turn 360 drop 0.5; green | CUP_OFF_GREEN | 1 | passes over the cup",
        "straight length 1.4; spiral rise 0.5; straight length 3; green | BAD_TEE | 2 | passes over the tee",
        "straight | NO_GREEN | -1 | end a lane with 'green'",
        "straight length 2; spiral camber 0 drop 0.1; straight length 2; green | LEVELS_CLASH | 2 | 0.1 below"
      })
  void aFaultNamesItsSectionAndTheWayOut(
      String sections, LaneFault.Kind kind, int section, String advice) {
    assertThat(LaneFault.of(TestLanes.hole(sections)))
        .anySatisfy(
            fault -> {
              assertThat(fault.kind()).isEqualTo(kind);
              assertThat(fault.section()).isEqualTo(section);
              assertThat(fault.message()).contains(advice);
            });
  }

  @Test
  void theTeeIsAsFarAlongAsIsWritten() {
    Hole hole = TestLanes.hole(TestLanes.lane(0, 0, "tee 4; straight length 6; green"));

    assertThat(hole.layout().tee()).isEqualTo(new Point(0, -4));
    assertThat(LaneFault.of(hole)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource({"tunnel, under this tunnel's roof", "jump, in the gap of this jump"})
  void aTeeNeedsOpenTurf(String section, String cause) {
    Hole hole = TestLanes.hole(TestLanes.lane(0, 0, "tee 2.6; straight; " + section + "; green"));

    assertThat(LaneFault.of(hole))
        .singleElement()
        .matches(fault -> fault.message().contains(cause));
  }

  @Test
  void aLaidSectionHasItsSizesAsTheyAreBuilt() {
    LaidLane lane = LaidLane.of(TestLanes.lane(0, 0, "width 2.2; straight; green"));

    assertThat(lane.sections().get(1).section().get(Section.GREEN_RADIUS)).isEqualTo(1.1);
  }

  private static double heightAt(Fairway fairway, double x, double y) {
    Point place = new Point(x, y);
    return fairway.slabAt(place).orElseThrow().plane().heightAt(place);
  }

  /** Every outline ends where it began, and together they hold just the ground. */
  static void assertClosed(Fairway fairway) {
    double held = 0;
    for (List<LaneEdge> outline : fairway.outlines()) {
      assertThat(outline.get(outline.size() - 1).face().to())
          .isEqualTo(outline.get(0).face().from());
      held += ConvexPolygons.area(outline.stream().map(edge -> edge.face().from()).toList());
    }
    assertThat(fairway.slabs().stream().mapToDouble(LaneSlab::area).sum())
        .isCloseTo(held, Offset.offset(1e-5));
  }
}
