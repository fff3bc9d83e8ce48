package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ObstaclesTest {
  private static final String WINDMILL = "period 4 opening 0.15 width 1.3 depth 0.5 height 1.5";

  @Test
  void aStoneTurnsTheBallBackWithoutAKick() {
    PhysicsScene scene =
        sceneOf("straight length 4; green", TestLanes.gadget(DeviceKind.STONE, 0, -2, ""));

    ShotResult result = TestLanes.putt(scene, 0, 1.6);

    ShotEvent hit = result.events().get(0);
    double back = 0.6 * hit.speed();
    double friction = PhysicsProfile.REAL.get(PhysicsConstant.FRICTION);
    assertThat(hit.at().y()).isCloseTo(-2 + 0.12 + 0.021335, within(1e-6));
    assertThat(result.lie().y() - hit.at().y())
        .isCloseTo(back * back / (2 * friction), within(1e-3));
  }

  @Test
  void aChicaneStopsWhatRunsAlongEitherRailAndLetsTheMiddleThrough() {
    PhysicsScene scene = sceneOf("straight; chicane; straight; green");

    assertThat(TestLanes.kinds(from(scene, 0, 1.8))).isEmpty();
    assertThat(from(scene, -0.5, 1.8).events().get(0).at().y()).isBetween(-1.4, -1.0);
    assertThat(from(scene, 0.5, 1.8).events().get(0).at().y()).isBetween(-2.2, -1.8);
  }

  @Test
  void theLowRailsOfABridgeKeepTheBallOnAndWithoutThemItFalls() {
    ShotResult railed = TestLanes.putt(sceneOf("straight; bridge; green"), 10, 2);
    ShotResult open = TestLanes.putt(sceneOf("straight; bridge rail 0; green"), 10, 2);

    assertThat(railed.events().get(0).at().x()).isCloseTo(0.3 - 0.021335, within(1e-6));
    assertThat(railed.penalty()).isZero();
    assertThat(open.outcome()).isEqualTo(ShotOutcome.OUT);
  }

  @Test
  void aBankedTurnSteersTheBallWhereAFlatOneDoesNot() {
    ShotResult flat = TestLanes.putt(sceneOf("straight; arc radius 2 turn -90; green"), 0, 1.8);
    ShotResult banked =
        TestLanes.putt(sceneOf("straight; arc radius 2 turn -90 camber 12; green"), 0, 1.8);

    assertThat(flat.path().at(1.3).x()).isCloseTo(0, within(1e-9));
    assertThat(banked.path().at(1.3).x()).isLessThan(-0.1);
  }

  @Test
  void aBallThatGrazesTheOuterRailFollowsTheBendAndKeepsMostOfItsSpeed() {
    PhysicsScene scene = sceneOf("straight; arc radius 1 turn 180; straight length 12; green");
    double onTheFlat = 3 * 3 / (2 * PhysicsProfile.REAL.get(PhysicsConstant.FRICTION));

    ShotResult result = from(scene, -0.57, 3);

    double rolled = 0.7 + Math.PI * 1.57 + result.lie().y() + 1;
    assertThat(result.lie().x()).isGreaterThan(1.4);
    assertThat(rolled).isBetween(0.85 * onTheFlat, onTheFlat);
  }

  @Test
  void aSpiralTakesTheBallDownAndUnderItsOwnLane() {
    PhysicsScene scene = sceneOf("straight length 2; spiral drop 0.5; straight length 3; green");

    ShotResult result = from(scene, -0.5, 3.6);

    assertThat(result.penalty()).isZero();
    assertThat(result.lie().x()).isLessThan(-0.6);
    assertThat(scene.heightAt(result.lie())).isCloseTo(-0.5, within(1e-9));
  }

  @Test
  void aLoopPassesAFastBallAndNotASlowOne() {
    PhysicsScene scene = sceneOf("straight; loop; straight length 8; green");

    assertThat(TestLanes.kinds(TestLanes.putt(scene, 0, 4.3))).contains(ShotEvent.Kind.LOOP);
    assertThat(TestLanes.putt(scene, 0, 4.3).path().at(2).y()).isLessThan(-2.6);
    assertThat(TestLanes.putt(scene, 0, 2).lie().y()).isGreaterThan(-1.8);
    assertThat(TestLanes.putt(scene, 0, 3.2).lie().y()).isGreaterThan(-2.2);
  }

  @Test
  void aWindmillOnLowGroundOpensOnceASecond() {
    PhysicsScene scene =
        sceneOf(
            "straight length 1 drop 0.05; straight length 3; green",
            TestLanes.gadget(DeviceKind.WINDMILL, 0, -2, WINDMILL));
    List<Boolean> stopped = new ArrayList<>();

    for (int tenth = 0; tenth < 20; tenth++) {
      ShotResult result = scene.play(new Shot(scene.layout().tee(), 0, 1.8, tenth / 10.0));
      stopped.add(TestLanes.kinds(result).contains(ShotEvent.Kind.WINDMILL));
    }

    assertThat(stopped.subList(0, 10)).isEqualTo(stopped.subList(10, 20));
    assertThat(stopped).filteredOn(hit -> hit).hasSize(8);
    assertThat(TestLanes.putt(scene, 5, 1.8).lie().y()).isGreaterThan(-1.75);
  }

  @Test
  void aTunnelHasANarrowWayThroughAndAWayRound() {
    Hole hole = TestLanes.hole("straight; tunnel; straight length 3; green");
    PhysicsScene scene = hole.scene();

    assertThat(hole.fairway().outlines()).as("the border and the island").hasSize(2);
    assertThat(TestLanes.kinds(from(scene, 0, 2.2))).isEmpty();
    assertThat(from(scene, 0.1, 2.2).lie().y()).as("beside the gap").isGreaterThan(-2.5);
    assertThat(goesRound(scene, -4)).isTrue();
  }

  @Test
  void steppingStonesAreLevelAndNoBallFallsOffThem() {
    Hole hole = TestLanes.hole("straight; stones drop 0.2; green");
    PhysicsScene scene = hole.scene();

    assertThat(hole.fairway().slabs())
        .filteredOn(slab -> slab.finish() == LaneFinish.STONE)
        .hasSize(3)
        .allMatch(
            slab -> slab.plane().grade() == 0 && Math.abs(slab.bounds().width() - 0.5) < 0.01);
    for (int angle = -6; angle <= 6; angle++) {
      assertThat(TestLanes.putt(scene, angle, 2.5).penalty()).isZero();
    }
    assertThat(TestLanes.putt(scene, 0, 1.5).lie().y()).isLessThan(-4);
  }

  @Test
  void aJumpIsClearedFromItsSpeedAndItsNetReturnsASlowerBall() {
    PhysicsScene scene = sceneOf("straight; jump; straight length 8; green");

    ShotResult cleared = TestLanes.putt(scene, 0, 3.8);
    ShotResult caught = TestLanes.putt(scene, 0, 2.8);

    assertThat(TestLanes.kinds(cleared)).contains(ShotEvent.Kind.LAUNCH, ShotEvent.Kind.LAND);
    assertThat(cleared.lie().y()).isLessThan(-4.2);
    assertThat(TestLanes.kinds(caught)).contains(ShotEvent.Kind.NET);
    assertThat(caught.lie()).isEqualTo(scene.layout().tee());
    assertThat(caught.penalty()).isZero();
    assertThat(goesRound(scene, -4.2)).isTrue();
  }

  @Test
  void aPinwheelMeetsTheBallOrNotByItsTiming() {
    PhysicsScene scene =
        sceneOf(
            "straight length 4; green", TestLanes.gadget(DeviceKind.PINWHEEL, 0.2, -2, "blades 2"));

    assertThat(
            IntStream.range(0, 20)
                .mapToObj(tenth -> scene.play(new Shot(scene.layout().tee(), 0, 2, tenth / 10.0))))
        .extracting(result -> TestLanes.kinds(result).contains(ShotEvent.Kind.SPINNER))
        .contains(true, false);
  }

  @Test
  void aRaisedGreenSendsAWeakBallBackAndHoldsAFirmOne() {
    PhysicsScene scene = sceneOf("straight length 2; green rise 0.08 aside 0.3");

    assertThat(TestLanes.putt(scene, 0, 1.7).lie().y()).isGreaterThan(-2);
    assertThat(scene.heightAt(TestLanes.putt(scene, 0, 2.1).lie())).isCloseTo(0.08, within(1e-9));
  }

  @Test
  void aBellRingsOnlyWhenTheBallDrops() {
    PhysicsScene scene =
        sceneOf("straight; green", TestLanes.gadget(DeviceKind.BELL, 0.9, -1.5, ""));

    assertThat(TestLanes.kinds(TestLanes.putt(scene, 0, 1.3)))
        .contains(ShotEvent.Kind.HOLED, ShotEvent.Kind.BELL);
    assertThat(TestLanes.kinds(TestLanes.putt(scene, 0, 0.5))).isEmpty();
  }

  private static PhysicsScene sceneOf(String sections, Device... devices) {
    return TestLanes.hole(sections, devices).scene();
  }

  /** A shot straight up the map, from beside the tee. */
  private static ShotResult from(PhysicsScene scene, double x, double speed) {
    return scene.play(new Shot(new Point(x, -0.3), 0, speed, 0));
  }

  /** Whether a shot from the tee swings out to the left of the lane, and ends beyond a line. */
  private static boolean goesRound(PhysicsScene scene, double beyond) {
    return IntStream.rangeClosed(10, 40)
        .mapToObj(angle -> TestLanes.putt(scene, -angle, 4))
        .anyMatch(
            result ->
                result.lie().y() < beyond
                    && result.events().stream().anyMatch(event -> event.at().x() < -0.7));
  }
}
