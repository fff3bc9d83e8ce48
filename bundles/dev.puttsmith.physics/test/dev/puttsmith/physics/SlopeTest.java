package dev.puttsmith.physics;

import static dev.puttsmith.physics.TestGround.FRICTION;
import static dev.puttsmith.physics.TestGround.PULL;
import static dev.puttsmith.physics.TestGround.RADIUS;
import static dev.puttsmith.physics.TestGround.kinds;
import static dev.puttsmith.physics.TestGround.putt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SlopeTest {
  private static final Bounds FIELD = new Bounds(-9, -9, 9, 2);

  @ParameterizedTest
  @ValueSource(doubles = {0, 40, -40})
  void aBallRunsAwayAboveAGradeOfSevenPointEightPercent(double level) {
    PhysicsScene holds = new TestGround().slab(FIELD, level, 0, -0.078).railed(0.1).scene();
    PhysicsScene sheds = new TestGround().slab(FIELD, level, 0, -0.079).railed(0.1).scene();

    assertThat(putt(holds, 0, 1).lie().y()).isLessThan(-0.4);
    assertThat(putt(sheds, 0, 1).lie().y()).isCloseTo(2 - RADIUS, within(2e-3));
    assertThat(putt(sheds, 0, 1).timedOut()).isFalse();
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.05, -0.05})
  void gravityActsWithFiveSevenths(double grade) {
    PhysicsScene scene = new TestGround().slab(FIELD, 0, 0, -grade).scene();

    assertThat(-putt(scene, 0, 1.5).lie().y())
        .isCloseTo(1.5 * 1.5 / (2 * (FRICTION + PULL * grade)), within(1e-9));
  }

  /** With a pull a and friction f, it stops v²·2f / (4f² − a²) ahead, v²·a / 4(f² − a²) aside. */
  @ParameterizedTest
  @ValueSource(doubles = {0.01, 0.03, 0.06})
  void aPuttAcrossASlopeBreaksAsTheClosedFormSays(double grade) {
    double pull = PULL * grade;
    Point lie = putt(new TestGround().slab(FIELD, 0, -grade, 0).scene(), 0, 1.5).lie();
    double square = FRICTION * FRICTION;

    assertThat(-lie.y()).isCloseTo(2.25 * 2 * FRICTION / (4 * square - pull * pull), within(0.02));
    assertThat(lie.x())
        .isCloseTo(2.25 * pull / (4 * (square - pull * pull)), within(0.02 * lie.x()));
  }

  @Test
  void jointsInOnePlaneChangeNothing() {
    TestGround tiled = new TestGround();
    for (int cell = 0; cell < 40 * 40; cell++) {
      double left = cell % 40 * 0.125 - 1;
      double top = cell / 40 * 0.125 - 4;
      tiled.slab(new Bounds(left, top, left + 0.125, top + 0.125), 0, -0.04, 0.02);
    }
    PhysicsScene whole = new TestGround().slab(FIELD, 0, -0.04, 0.02).scene();

    for (double angle : new double[] {0, 45, -10}) {
      ShotResult result = putt(tiled.scene(), angle, 1.3);

      assertThat(result.events()).isEmpty();
      assertThat(result.lie().distanceTo(putt(whole, angle, 1.3).lie())).isLessThan(0.015);
    }
  }

  @Test
  void aBallSlidesAlongARailOnlyIfThePullAlongItBeatsFriction() {
    Bounds lane = new Bounds(-0.1, -3, 0.1, 1);
    ShotResult slides =
        putt(new TestGround().slab(lane, 0, -0.2, 0.1).railed(0.1).scene(), 90, 0.1);
    ShotResult stays =
        putt(new TestGround().slab(lane, 0, -0.2, 0.05).railed(0.1).scene(), 90, 0.1);

    assertThat(slides.lie().distanceTo(new Point(0.1 - RADIUS, RADIUS - 3))).isLessThan(2e-3);
    assertThat(slides.seconds()).isLessThan(15);
    assertThat(slides.path().legs()).hasSizeLessThan(200);
    assertThat(stays.lie().x()).isCloseTo(0.1 - RADIUS, within(1e-3));
    assertThat(stays.lie().y()).isBetween(-0.5, 0.0);
  }

  @Test
  void aBallRunsDownAValleyAndStopsInALevelOne() {
    assertThat(putt(valley(0.1), 80, 0.3).outcome()).isEqualTo(ShotOutcome.OUT);

    ShotResult result = putt(valley(0), 20, 1);

    assertThat(result.lie().x()).isCloseTo(0, within(1e-3));
    assertThat(result.seconds()).isLessThan(3);
  }

  private static PhysicsScene valley(double grade) {
    return new TestGround()
        .slab(new Bounds(-1, -3, 0, 1), 0, -0.09, grade)
        .slab(new Bounds(0, -3, 1, 1), 0, 0.09, grade)
        .scene();
  }

  @Test
  void aStepIsNothingOrADropOrAWall() {
    assertThat(kinds(putt(step(0.002), 0, 1.5))).isEmpty();
    assertThat(kinds(putt(step(-0.002), 0, 1.5))).isEmpty();
    assertThat(kinds(putt(step(0.05), 0, 1.5))).containsExactly(ShotEvent.Kind.WALL);
    assertThat(kinds(putt(step(-0.3), 0, 1.5)))
        .startsWith(ShotEvent.Kind.LAUNCH, ShotEvent.Kind.LAND);
  }

  private static PhysicsScene step(double height) {
    return new TestGround()
        .slab(new Bounds(-1, -1, 1, 2), 0, 0, 0)
        .slab(new Bounds(-1, -9, 1, -1), height, 0, 0)
        .scene();
  }

  @Test
  void aBallPassesUnderABridgeAndIsNotLeftThere() {
    PhysicsScene scene =
        new TestGround()
            .slab(new Bounds(-1, -9, 1, 1), 0, 0, 0)
            .railed(0.1)
            .slab(new Bounds(-3, -2, 3, -1), 0.4, 0, 0)
            .railed(0.1)
            .with(new BumperFixture(new Point(0, -1.5), 0.1, 0.1))
            .scene();

    assertThat(putt(scene, 0, 2).events()).isEmpty();
    assertThat(scene.play(new Shot(new Point(-2, -1.2), 90, 2, 0)).events()).isEmpty();
    assertThat(kinds(putt(scene, 0, 1.15))).containsExactly(ShotEvent.Kind.NUDGE);
    assertThat(putt(scene, 0, 1.15).lie().y()).isBetween(-1.0, -0.9);
  }

  @Test
  void anArmThatWouldPinTheBallToARailLetsItGo() {
    PinwheelFixture pinwheelFixture =
        new PinwheelFixture(new Point(0.3, -1), 0.02, 0.3, 0.02, 0.1, 4, 2, 0);
    PhysicsScene scene =
        new TestGround()
            .slab(new Bounds(-0.6, -3, 0.6, 1), 5, 0, 0.06)
            .railed(0.1)
            .with(pinwheelFixture)
            .scene();
    Random random = new Random(1);

    for (int shot = 0; shot < 300; shot++) {
      ShotResult result =
          scene.play(
              new Shot(
                  new Point(0.55, 0), -20 * random.nextDouble(), random.nextDouble(), shot / 7.0));

      assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
      assertThat(result.timedOut()).isFalse();
      assertThat(scene.isLie(result.lie())).isTrue();
    }
  }
}
