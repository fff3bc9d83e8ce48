package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.ShotSimulator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** The ball in a tunnel, and under a lane. */
class CoveredGroundTest {
  /** Its roof reaches from 1.3 to 3.7 up the map. */
  private static final PhysicsScene TUNNEL = TestLanes.hole("straight; tunnel; green").scene();

  /** Its last straight runs to the left along y = -1.9, under its first. */
  private static final String UNDERPASS =
      "straight length 3; spiral turn 270 drop 0.5; straight length 3; green";

  private static final Shot THROUGH_UNDERPASS = new Shot(new Point(1, -1.9), 270, 1.6, 0);

  @ParameterizedTest
  @CsvSource({"1.2, -1.3, -1.2", "1.55, -1.3, -1.2", "1.6, -3.8, -3.7", "1.9, -3.8, -3.7"})
  void aBallThatStopsInATunnelIsBroughtToTheNearerMouth(double speed, double least, double most) {
    ShotResult result = TestLanes.putt(TUNNEL, 0, speed);

    assertThat(TestLanes.kinds(result)).containsExactly(ShotEvent.Kind.NUDGE);
    assertThat(result.penalty()).isZero();
    assertThat(result.lie().y()).isBetween(least, most);
  }

  @Test
  void oneInTheWayRoundComesOutRoundItsBend() {
    PhysicsScene scene =
        TestLanes.hole("straight; tunnel length 6 way 0.3 shift -2; green").scene();

    ShotResult result = scene.play(new Shot(new Point(-2, -3.8), 0, 0.1, 0));

    assertThat(result.penalty()).isZero();
    assertThat(result.lie().y()).isBetween(-1.3, -1.0);
  }

  @Test
  void aBallUnderAFullSpiralStaysOnTheLowerLevel() {
    PhysicsScene scene =
        TestLanes.hole("straight length 3; spiral turn 360 drop 0.5; straight length 2; green")
            .scene();

    for (double speed = 0.5; speed < 1.8; speed += 0.1) {
      ShotResult result = scene.play(new Shot(new Point(0, -5.2), 180, speed, 0));

      assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
      assertThat(result.lie()).isNotEqualTo(new Point(0, -5.2));
      assertThat(scene.heightAt(result.lie())).isLessThan(-0.3);
    }
  }

  @Test
  void theSearchForALieCountsAsWork() {
    ShotSimulator open = TUNNEL.newSimulator();
    ShotSimulator covered = TUNNEL.newSimulator();

    open.simulate(0, 0.5, 0);
    covered.simulate(0, 1.5, 0);

    assertThat(covered.work()).isBetween(open.work() + 50, 1000L);
  }

  static Stream<Device> onTheUpperLane() {
    return Stream.of(
        new Gate(new Point(0, -1.9), 1, 0.1, 1, 0, 90),
        TestLanes.gadget(DeviceKind.FAN, 0, -1.1, "strength 9"),
        TestLanes.gadget(DeviceKind.PICKUP, 0, -1.9, ""),
        TestLanes.gadget(DeviceKind.STONE, 0, -1.9, ""));
  }

  @ParameterizedTest
  @MethodSource("onTheUpperLane")
  void aDeviceDoesNotReachTheLaneBelow(Device device) {
    ShotResult bare = TestLanes.hole(UNDERPASS).scene().play(THROUGH_UNDERPASS);

    ShotResult result = TestLanes.hole(UNDERPASS, device).scene().play(THROUGH_UNDERPASS);

    assertThat(result.events()).isEmpty();
    assertThat(result.lie().distanceTo(bare.lie())).isLessThan(1e-3);
  }

  @Test
  void aShotMayStartBelowWhatOverhangsFromAbove() {
    Device mill = TestLanes.gadget(DeviceKind.WINDMILL, 0, -1.9, "opening 0.2 width 1.6 depth 0.5");
    PhysicsScene scene = TestLanes.hole(UNDERPASS, mill).scene();

    assertThat(scene.onCourse(new Point(-0.7, -1.9))).isTrue();
    assertThat(scene.onCourse(new Point(-0.5, -1.9))).isFalse();
  }

  @Test
  void aLargeBallMeetsNoRailOfTheOtherLevel() {
    PhysicsScene scene = TestLanes.hole(UNDERPASS).withPhysics(PhysicsProfile.TOY).scene();

    ShotResult above = TestLanes.putt(scene, 0, 3.3);
    ShotResult below = scene.play(new Shot(new Point(1, -1.9), 270, 3.2, 0));

    assertThat(above.events()).isEmpty();
    assertThat(below.events()).isEmpty();
  }

  @Test
  void aRisingBendPlaysAsItsMirrorImageDoes() {
    String sections =
        "straight length 3; arc radius 1.9 turn %s rise 0.14; straight length 2; green";
    Hole left = TestLanes.hole(sections.formatted(-24));
    Hole right = TestLanes.hole(sections.formatted(24));

    for (int angle : List.of(-30, -9, 2, 17, 31)) {
      Point3 one = TestLanes.putt(left.scene(), angle, 3.1).path().at(60);
      Point3 other = TestLanes.putt(right.scene(), -angle, 3.1).path().at(60);

      assertThat(other.x()).isCloseTo(-one.x(), within(1e-6));
      assertThat(other.y()).isCloseTo(one.y(), within(1e-6));
    }
  }
}
