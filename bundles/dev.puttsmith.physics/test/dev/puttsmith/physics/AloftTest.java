package dev.puttsmith.physics;

import static dev.puttsmith.physics.TestGround.GRAVITY;
import static dev.puttsmith.physics.TestGround.RADIUS;
import static dev.puttsmith.physics.TestGround.kinds;
import static dev.puttsmith.physics.TestGround.putt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.junit.jupiter.api.Test;

/** The loop and the jump. */
class AloftTest {
  private static final PhysicsProfile LOSSLESS =
      PhysicsProfile.REAL.with(PhysicsConstant.FRICTION, 1e-6);
  private static final double PITCH = Math.toRadians(15);

  @Test
  void withoutLossesALoopNeedsTwentySevenSevenths() {
    double needed = Math.sqrt(27.0 / 7 * GRAVITY * (0.3 - RADIUS));

    assertThat(needed).isCloseTo(3.25, within(0.005));
    assertThat(passes(putt(loop(LOSSLESS), 0, needed + 0.001))).isTrue();
    assertThat(passes(putt(loop(LOSSLESS), 0, needed - 0.001))).isFalse();
  }

  @Test
  void atStimpTenItNeedsMoreAndTakesTheBallToItsTop() {
    ShotResult result = putt(loop(PhysicsProfile.REAL), 0, 3.8);

    assertThat(passes(putt(loop(PhysicsProfile.REAL), 0, 3.6))).isFalse();
    assertThat(passes(result)).isTrue();
    assertThat(result.path().legs().stream().mapToDouble(leg -> leg.from().z()).max().orElseThrow())
        .isCloseTo(-2 + 0.6 - 2 * RADIUS, within(1e-9));
  }

  @Test
  void aSlowerBallRollsBackOrFallsAndItsWayHasNoBreak() {
    for (double speed = 0.4; speed < 3.6; speed += 0.05) {
      ShotResult result = putt(loop(PhysicsProfile.REAL), 0, speed);
      List<Trajectory.Leg> legs = result.path().legs();

      assertThat(result.lie().y()).isGreaterThan(-0.1);
      assertThat(result.penalty()).isZero();
      for (int i = 1; i < legs.size(); i++) {
        assertThat(legs.get(i).from().y()).isCloseTo(legs.get(i - 1).to().y(), within(1e-3));
        assertThat(legs.get(i).from().z()).isCloseTo(legs.get(i - 1).to().z(), within(1e-3));
      }
    }
    assertThat(kinds(putt(loop(PhysicsProfile.REAL), 0, 1.8))).containsExactly(ShotEvent.Kind.LOOP);
    assertThat(kinds(putt(loop(PhysicsProfile.REAL), 0, 3))).contains(ShotEvent.Kind.LAUNCH);
  }

  @Test
  void aLoopCanBeTakenBackwards() {
    ShotResult result = loop(PhysicsProfile.REAL).play(new Shot(new Point(0.2, -0.2), 180, 4, 0));

    assertThat(result.lie().x()).isCloseTo(0, within(1e-9));
    assertThat(result.lie().y()).isPositive();
  }

  private static boolean passes(ShotResult result) {
    return result.path().at(result.seconds()).y() < -0.1;
  }

  private static PhysicsScene loop(PhysicsProfile profile) {
    return new TestGround()
        .slab(new Bounds(-0.075, -0.1, 0.075, 20), -2, 0, 0)
        .slab(new Bounds(0.125, -20, 0.275, -0.1), -2, 0, 0)
        .with(new LoopFixture(new Point(0, -0.1), new Point(0.2, -0.1), 0, 0.3, 0.15))
        .scene(profile);
  }

  @Test
  void aBallLeavesALipOnAParabola() {
    ShotResult result = putt(ravine(), 0, 4);
    double speed = result.events().get(0).speed();

    assertThat(kinds(result)).startsWith(ShotEvent.Kind.LAUNCH, ShotEvent.Kind.LAND);
    assertThat(-result.events().get(1).at().y())
        .isCloseTo(0.001 + speed * speed * Math.sin(2 * PITCH) / GRAVITY, within(1e-5));
  }

  @Test
  void halfAMetreNeedsThreePointOneAtTheLipAndTheNetReturnsASlowerBall() {
    ShotResult caught = putt(ravine(), 0, 3.1);

    assertThat(kinds(putt(ravine(), 0, 3.15))).contains(ShotEvent.Kind.LAND);
    assertThat(kinds(caught))
        .containsExactly(ShotEvent.Kind.LAUNCH, ShotEvent.Kind.WALL, ShotEvent.Kind.NET);
    assertThat(caught.lie()).isEqualTo(new Point(0, 0));
    assertThat(caught.penalty()).isZero();
  }

  @Test
  void aRailIsClearedByItsHeightAboveTheGroundAndAnUnseenWallNever() {
    Segment across = new Segment(new Point(-1, -0.6), new Point(1, -0.6));

    assertThat(kinds(putt(beyondRavine().rail(across, 0.05).scene(), 0, 5)))
        .doesNotContain(ShotEvent.Kind.WALL);
    assertThat(kinds(putt(beyondRavine().rail(across, 0.1).scene(), 0, 5)))
        .contains(ShotEvent.Kind.WALL);
    assertThat(kinds(putt(beyondRavine().rail(across, Wall.UNCLEARABLE).scene(), 0, 6)))
        .contains(ShotEvent.Kind.WALL);
  }

  private static PhysicsScene ravine() {
    return beyondRavine().scene();
  }

  /** The lip is a millimetre from the tee, and level with the far side. */
  private static TestGround beyondRavine() {
    return new TestGround()
        .slab(new Bounds(-1, -0.001, 1, 1), 3, 0, -Math.tan(PITCH))
        .slab(new Bounds(-1, -0.501, 1, -0.001), Surface.NET, 2.7, 0, 0)
        .slab(new Bounds(-1, -40, 1, -0.501), 3 + 0.001 * Math.tan(PITCH), 0, 0);
  }
}
