package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trajectory;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DevicesTest {
  /** Eleven tiles square, with the tee at (5, 10) and the cup out of the way. */
  private static final String FIELD = "H.......... " + "........... ".repeat(9) + ".....S.....";

  private static final Point MIDDLE = new Point(5, 5);

  @Test
  void aBumperThatStatesNothingIsABumperTile() {
    Hole placed = TestHoles.hole("H . . . S", DeviceKind.BUMPER.at(new Point(0, 2)));

    assertThat(TestHoles.play(placed, 3, 9))
        .isEqualTo(TestHoles.play(TestHoles.hole("H . O . S"), 3, 9));
  }

  @Test
  void aBumperKicksByItsDial() {
    ShotResult result = play(DeviceKind.BUMPER.at(MIDDLE).with(BumperDials.KICK, 1.8), 0, 5);

    assertThat(result.path().legs().get(1).velocity().y())
        .isCloseTo(1.8 * result.events().get(0).speed(), within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void aPadThrowsAlongItsArrowAtItsSpeedInTiles(boolean real) {
    Hole toy = TestHoles.hole(FIELD, pad(MIDDLE, 90).with(BouncePadDials.SPEED, 3));
    Hole hole = real ? toy.withPhysics(PhysicsProfile.REAL).withTileMetres(0.3) : toy;

    ShotResult result = TestHoles.play(hole, 0, 6 * hole.scale());

    assertThat(TestHoles.kinds(result)).containsExactly(ShotEvent.Kind.PAD);
    assertThat(result.path().legs().get(1).velocity().x()).isEqualTo(3 * hole.scale());
    assertThat(hole.toTiles(result.lie()).y()).isCloseTo(5.45, within(1e-9));
  }

  @Test
  void aPadWithLiftThrowsOverWater() {
    Gadget pad = pad(new Point(0, 7), 0).with(BouncePadDials.SPEED, 6);
    String rows = "H . . . . ~ ~ . S";

    assertThat(TestHoles.play(TestHoles.hole(rows, pad), 0, 2).outcome())
        .isEqualTo(ShotOutcome.WATER);
    assertThat(
            TestHoles.play(TestHoles.hole(rows, pad.with(BouncePadDials.LIFT, 40)), 0, 2).lie().y())
        .isLessThan(4);
  }

  @Test
  void aChainOfPadsThrowsInFullAndALoopDiesDown() {
    Hole hole = TestHoles.hole(FIELD, pad(new Point(5, 8), 0), pad(MIDDLE, 180));

    ShotResult result = TestHoles.play(hole, 0, 4);

    assertThat(result.path().legs().subList(1, 5))
        .extracting(leg -> Math.round(100 * leg.velocity().y()))
        .containsExactly(-700L, 700L, -490L, 490L);
    assertThat(result.seconds()).isLessThan(10);
  }

  @Test
  void aFanBendsASlowBallMoreThanAFastOne() {
    Gadget fan =
        DeviceKind.FAN
            .at(new Point(3, 7))
            .with(DirectedGadgetDials.ANGLE, 90)
            .with(FanDials.WIDTH, 1);

    assertThat(TestHoles.kinds(play(fan, 0, 5))).containsExactly(ShotEvent.Kind.FAN);
    assertThat(driftAtRowSix(play(fan, 0, 5))).isGreaterThan(driftAtRowSix(play(fan, 0, 7)));
    assertThat(driftAtRowSix(play(fan, 0, 7))).isPositive();
  }

  @ParameterizedTest
  @ValueSource(doubles = {-2, 0.5, 2})
  void aMagnetGivesBackAllThatItTook(double strength) {
    Gadget magnet = DeviceKind.MAGNET.at(new Point(5, 7)).with(MagnetDials.STRENGTH, strength);

    ShotResult result = play(magnet, 0, Math.sqrt(2 * 2.2 * 6));

    assertThat(TestHoles.kinds(result)).containsExactly(ShotEvent.Kind.MAGNET);
    assertThat(result.lie().y()).isCloseTo(4, within(0.005));
  }

  @Test
  void aMagnetThatBeatsFrictionBringsASlowBallOntoItself() {
    Gadget magnet = DeviceKind.MAGNET.at(new Point(6, 7));

    ShotResult result = play(magnet, 0, 2.5);

    assertThat(result.lie().distanceTo(magnet.at())).isLessThan(0.3);
    assertThat(result.seconds()).isLessThan(6);
  }

  @Test
  void aHeadwindSendsAWeakPuttBack() {
    Gadget fan =
        DeviceKind.FAN
            .at(new Point(5, 3))
            .with(DirectedGadgetDials.ANGLE, 180)
            .with(FanDials.REACH, 5);

    // It meets the wind at row 8, gets one tile against 4 + 2.2, and is blown back by 4 - 2.2.
    ShotResult result = play(fan, 0, Math.sqrt(2 * 2.2 * 2 + 2 * 6.2));

    assertThat(result.lie().y()).isCloseTo(8 + 1.8 / 2.2, within(1e-6));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 10, 30, 45, 70})
  void aBallThatIsBlownAgainstARailSoonRests(double angle) {
    Gadget fan =
        DeviceKind.FAN
            .at(new Point(5, 8))
            .with(DirectedGadgetDials.ANGLE, angle)
            .with(FanDials.REACH, 20);
    PhysicsScene scene = TestHoles.hole(FIELD, fan.with(FanDials.WIDTH, 30)).scene();

    ShotResult result = scene.play(new Shot(new Point(7, 1), 0, 1, 0));

    assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
    assertThat(result.seconds()).isLessThan(7);
  }

  @Test
  void aSlowBallThatTheWindBendsOverTheCupDrops() {
    Gadget fan =
        DeviceKind.FAN
            .at(new Point(0, 2))
            .with(DirectedGadgetDials.ANGLE, 90)
            .with(FanDials.REACH, 6);
    PhysicsScene scene = TestHoles.hole("..... ..... ..H.. ..... ..S..", fan).scene();

    for (double angle = -40; angle < 0; angle += 0.05) {
      ShotResult result = scene.play(new Shot(scene.layout().tee(), angle, 4, 0));
      Trajectory path = result.path();
      boolean over =
          path.legs().stream()
              .anyMatch(leg -> Math.hypot(leg.from().x() - 2, leg.from().y() - 2) < 0.15);
      assertThat(!over || result.outcome() == ShotOutcome.HOLED).as("at %s", angle).isTrue();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "180, 4, 1, 270",
    "180, 8, 1, 0",
    "90, 4, 1, 180",
    "180, 4, -1, 90",
    "200, 4, 1, 270"
  })
  void whereABallLeavesAWheelDependsOnItsSideAndItsSpeed(
      double side, double speed, int carry, double spout) {
    PhysicsScene scene =
        TestHoles.hole(FIELD, DeviceKind.WHEEL.at(MIDDLE).with(WaterWheelDials.CARRY, carry))
            .scene();

    ShotResult result = scene.play(new Shot(MIDDLE.towards(side, 2, 0), side + 180, speed, 0));

    assertThat(TestHoles.kinds(result)).containsExactly(ShotEvent.Kind.WHEEL);
    assertThat(result.lie().distanceTo(MIDDLE.towards(spout, 1.05 + 16 / 4.4, 0))).isLessThan(1e-6);
  }

  @Test
  void theRideOnAWheelHasNoJumps() {
    List<Trajectory.Leg> legs = play(DeviceKind.WHEEL.at(MIDDLE), 4, 6).path().legs();

    for (int i = 1; i < legs.size(); i++) {
      Trajectory.Leg last = legs.get(i - 1);
      assertThat(legs.get(i).t()).isCloseTo(last.t() + last.seconds(), within(1e-9));
      assertThat(legs.get(i).from().x()).isCloseTo(last.to().x(), within(1e-9));
      assertThat(legs.get(i).from().y()).isCloseTo(last.to().y(), within(1e-9));
    }
  }

  @Test
  void aWheelPassesByASpoutThatFacesAWall() {
    Hole hole = TestHoles.hole("H . . . . S", DeviceKind.WHEEL.at(new Point(0, 3)));

    assertThat(TestHoles.play(hole, 0, 3).outcome()).isEqualTo(ShotOutcome.HOLED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {0, 180})
  void aWindmillAtTrueScaleIsShutForItsShareOfEverySecond(double angle) {
    Gadget mill =
        DeviceKind.WINDMILL
            .at(new Point(1, 3))
            .with(DirectedGadgetDials.ANGLE, angle)
            .with(WindmillDials.PERIOD, 4)
            .with(WindmillDials.OPENING, 0.15 / 0.3);
    PhysicsScene scene =
        TestHoles.hole("H.. ... ... ... ... .S.", mill)
            .withPhysics(PhysicsProfile.REAL)
            .withTileMetres(0.3)
            .scene();

    List<Boolean> stopped =
        IntStream.range(0, 200)
            .mapToObj(i -> scene.play(new Shot(scene.layout().tee(), 0, 1.1, i / 100.0)))
            .map(result -> TestHoles.kinds(result).contains(ShotEvent.Kind.WINDMILL))
            .toList();

    assertThat(stopped.subList(0, 100)).isEqualTo(stopped.subList(100, 200));
    assertThat(Collections.frequency(stopped, true)).isEqualTo(80);
  }

  @Test
  void noBallRestsWhereTheBladesPass() {
    Gadget mill = DeviceKind.WINDMILL.at(MIDDLE).with(WindmillDials.BLOCKED, 0);

    ShotResult result = play(mill, 0, Math.sqrt(2 * 2.2 * 4.45));

    assertThat(TestHoles.kinds(result)).containsExactly(ShotEvent.Kind.NUDGE);
    assertThat(result.lie().y()).isCloseTo(5.65, within(0.01));
  }

  @Test
  void aPickupIsTakenOnceAndComesBackWithTheShot() {
    PhysicsScene scene =
        TestHoles.hole(FIELD, DeviceKind.PICKUP.at(MIDDLE).with(PickupDials.HEALTH, 3)).scene();
    Round round = new Round(scene);

    assertThat(TestHoles.kinds(round.play(new Stroke(0, 5.5, 0))))
        .containsExactly(ShotEvent.Kind.PICKUP);
    assertThat(round.play(new Stroke(180, 4, 0)).events()).isEmpty();
    assertThat(Round.replay(scene, round.start(), round.played()).healthTaken()).isEqualTo(3);
    round.takeBack();
    round.takeBack();
    assertThat(round.taken()).isEmpty();
  }

  @Test
  void aPortalTurnsTheBallOnlyAtItsFarEnd() {
    PhysicsScene scene = TestHoles.hole(FIELD, pair(new Point(2, 3), false)).scene();

    assertThat(scene.play(new Shot(new Point(5, 7), 0, 4, 0)).lie().y()).isEqualTo(3);
    assertThat(scene.play(new Shot(new Point(2, 5), 0, 4, 0)).lie().x()).isEqualTo(5);
  }

  @Test
  void aOneWayPortalTakesNothingBack() {
    PhysicsScene scene = TestHoles.hole(FIELD, pair(new Point(2, 3), true)).scene();

    assertThat(scene.play(new Shot(new Point(2, 5), 0, 4, 0)).events()).isEmpty();
  }

  @Test
  void aPortalIsArmedOnlyOnceTheBallHasLeftIt() {
    assertThat(TestHoles.kinds(play(pair(new Point(5.1, 5), false), 0, 5)))
        .containsExactly(ShotEvent.Kind.PORTAL);
  }

  @Test
  void aPortalThatEndsOffTheCourseLosesTheBall() {
    assertThat(play(pair(new Point(-5, 3), true), 0, 5).outcome()).isEqualTo(ShotOutcome.OUT);
  }

  @Test
  void aPortalThatEndsUpASlopeDoesNotFeedItselfForEver() {
    Hole hole =
        TestHoles.hole(
            "H^ .. S.",
            new PortalPair(
                "Up",
                new Point(1, 0.8),
                new Point(1, -0.3),
                true,
                Dials.NONE.with(PortalPairDials.EXIT, 180)));

    assertThat(hole.scene().play(new Shot(new Point(1, 2), 0, 3, 0)).timedOut()).isFalse();
  }

  private static PortalPair pair(Point to, boolean oneWay) {
    return new PortalPair("Pair", MIDDLE, to, oneWay, Dials.NONE.with(PortalPairDials.EXIT, 90));
  }

  private static Gadget pad(Point at, double angle) {
    return DeviceKind.PAD.at(at).with(DirectedGadgetDials.ANGLE, angle);
  }

  private static ShotResult play(Device device, double angle, double speed) {
    return TestHoles.play(TestHoles.hole(FIELD, device), angle, speed);
  }

  private static double driftAtRowSix(ShotResult result) {
    double t = 0;
    while (result.path().at(t).y() > 6 && t < result.seconds()) {
      t += 0.001;
    }
    return result.path().at(t).x() - 5;
  }
}
