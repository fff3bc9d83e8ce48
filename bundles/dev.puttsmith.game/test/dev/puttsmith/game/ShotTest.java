package dev.puttsmith.game;

import static dev.puttsmith.game.TestHoles.gate;
import static dev.puttsmith.game.TestHoles.hole;
import static dev.puttsmith.game.TestHoles.kinds;
import static dev.puttsmith.game.TestHoles.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotEvent.Kind;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trajectory;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each tile and device does to the ball, under the toy profile. */
class ShotTest {
  private static final Hole LEAP =
      hole("..... ..H.. ..... ..... ~~~~~ ~~~~~ ..^.. ..... ..... ..S.. .....");

  @Test
  void aBallRollsAsFarAsFrictionLetsIt() {
    ShotResult result = play(hole("H. .. .. .. .S"), 0, 3);

    assertThat(result.lie().x()).isEqualTo(1);
    assertThat(result.lie().y()).isCloseTo(4 - 9 / 4.4, within(1e-12));
    assertThat(result.seconds()).isCloseTo(3 / 2.2, within(1e-12));
    assertThat(result.path().at(1).y()).isCloseTo(4 - 3 + 1.1, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(strings = {"H. .. .S", "H_ .. .. .S", "H# .. .. .S"})
  void railsVoidsAndBlocksGiveBackThreeQuarters(String rows) {
    Hole hole = hole(rows);
    double face = hole.map().height() - 3.5;

    ShotResult result = play(hole, 0, 4);

    double arrivingSquared = 16 - 4.4 * 2.35;
    assertThat(kinds(result)).containsExactly(Kind.WALL);
    assertThat(result.lie().y())
        .isCloseTo(face + 0.15 + 0.5625 * arrivingSquared / 4.4, within(1e-9));
  }

  @Test
  void aBlocksCornerIsRound() {
    ShotResult result = play(hole("H.# ... S.."), 45, 4);

    assertThat(result.events().get(0).at().distanceTo(new Point(1.5, 0.5)))
        .isCloseTo(0.15, within(1e-9));
    assertThat(result.lie().x() + result.lie().y()).isCloseTo(2, within(1e-9));
  }

  @Test
  void sandSlowsFourTimesAsMuch() {
    ShotResult result = play(hole("H z z S"), 0, 4);

    assertThat(kinds(result)).containsExactly(Kind.SAND);
    assertThat(result.lie().y()).isCloseTo(2.5 - (16 - 2.2) / 17.6, within(1e-6));
  }

  @Test
  void aBumperKicksHarderThanItIsHitAndLessEachTime() {
    List<Trajectory.Leg> legs = play(hole("O. S. OH"), 0, 6).path().legs();

    assertThat(gain(legs, 1)).isCloseTo(1.2, within(1e-9));
    assertThat(gain(legs, 2)).isCloseTo(0.75 + 0.45 * 0.7, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"3, REST", "4.5, WATER", "6.4, WATER", "6.6, HOLED", "8, HOLED", "12, OUT"})
  void aRampClearsTheWaterAtTheRightSpeed(double speed, ShotOutcome outcome) {
    assertThat(play(LEAP, 0, speed).outcome()).isEqualTo(outcome);
  }

  @Test
  void aJumpFollowsAParabolaAndLandsWithABounce() {
    ShotResult result = play(LEAP, 0, 8);

    ShotEvent launch = result.events().get(1);
    double forward = launch.speed() / Math.hypot(1, 0.3);
    double up = forward * 0.3;
    double seconds = (up + Math.sqrt(up * up + 2 * 9.81 * 0.3)) / 9.81;
    assertThat(kinds(result)).startsWith(Kind.RAMP, Kind.LAUNCH, Kind.LAND, Kind.LAND);
    assertThat(result.events().get(2).at().y()).isCloseTo(5.5 - forward * seconds, within(1e-6));
  }

  @Test
  void aBallTooSlowForARampRollsBackOffIt() {
    assertThat(play(LEAP, 0, 4).lie().y()).isGreaterThan(6.5);
  }

  @Test
  void theBackOfARampIsAWall() {
    assertThat(kinds(play(hole("H v . S"), 0, 3.5))).containsExactly(Kind.WALL);
  }

  @Test
  void aBallInFlightIsNotHoled() {
    assertThat(play(hole(". . . . . . . . . . . H ^ S"), 0, 6).outcome())
        .isEqualTo(ShotOutcome.REST);
  }

  @Test
  void aBallComesToRestBetweenTwoRamps() {
    PhysicsScene scene = hole("H^ S^ .v").scene();

    ShotResult result = scene.play(new Shot(new Point(1, 1.4), 0, 1, 0));

    assertThat(result.timedOut()).isFalse();
    assertThat(result.lie().y()).isCloseTo(1.5, within(0.01));
  }

  @Test
  void aPortalKeepsSpeedAndDirection() {
    ShotResult result = play(hole(".#. P#. .#. S#p H#."), 0, 4);

    assertThat(kinds(result)).containsExactly(Kind.PORTAL);
    assertThat(result.lie().x()).isEqualTo(2);
    assertThat(result.lie().y()).isCloseTo(3 - (16 / 4.4 - 1.65), within(1e-9));
  }

  @Test
  void aPortalIsArmedOnlyOnceTheBallHasLeftIt() {
    PhysicsScene scene = hole(".#. P#. S#p H#.").scene();

    assertThat(scene.play(new Shot(new Point(0, 1.2), 0, 1.5, 0)).events()).isEmpty();
  }

  @Test
  void aFastBallLipsOutAndIsTurnedTowardsTheCup() {
    PhysicsScene scene = hole("... ... ... ... ... .H. .S.").scene();

    ShotResult result = scene.play(new Shot(new Point(0.8, 6), 0, 3.6, 0));

    assertThat(kinds(result)).startsWith(Kind.LIP);
    assertThat(result.lie().x()).isGreaterThan(1);
  }

  @Test
  void aGateMustBeTimed() {
    PhysicsScene scene = hole("..H.. ..... ..... ..S..", gate(2, 2, 1, 1.5, 1)).scene();

    assertThat(kinds(scene.play(new Shot(new Point(2, 3), 0, 4.5, -0.2)))).startsWith(Kind.GATE);
    assertThat(kinds(scene.play(new Shot(new Point(2, 3), 0, 4.5, 1.4))))
        .containsExactly(Kind.HOLED);
  }

  @Test
  void aTurnedGateSlidesDownTheMap() {
    PhysicsScene scene =
        hole("... ... S.H ... ...", new Gate(new Point(1, 2), 1, 1.5, 1, 0, 90)).scene();

    assertThat(kinds(scene.play(new Shot(new Point(0, 3.5), 90, 4, 1.4)))).startsWith(Kind.GATE);
    assertThat(kinds(scene.play(new Shot(new Point(0, 0.5), 90, 3, 1.4))))
        .doesNotContain(Kind.GATE);
  }

  @Test
  void aBallThatStopsInASweepIsSetJustClear() {
    PhysicsScene scene = hole("..H.. ..... ..... ..S..", gate(2, 2, 1, 1.5, 1)).scene();

    ShotResult result = scene.play(new Shot(new Point(2, 3), 0, 2, 1));

    assertThat(kinds(result)).containsExactly(Kind.NUDGE);
    assertThat(result.penalty()).isZero();
    assertThat(result.lie().y()).isCloseTo(2.275, within(0.01));
  }

  @Test
  void aBallCrushedAgainstARailSlipsOut() {
    PhysicsScene scene = hole("H.. ... S..", gate(1, 1, 1, 2, 1)).scene();

    ShotResult result = scene.play(new Shot(new Point(2.2, 1.05), 90, 2, 0));

    assertThat(kinds(result)).containsSubsequence(Kind.GATE, Kind.WALL, Kind.NUDGE);
    assertThat(result.lie().y()).isGreaterThan(1.275);
  }

  @Test
  void aBallThatArrivesInsideAGateSlipsOut() {
    ShotResult result = play(hole("H#. P#p S#.", gate(2, 1, 1, 0, 0)), 0, 2);

    assertThat(kinds(result)).containsExactly(Kind.PORTAL, Kind.NUDGE);
    assertThat(result.lie().y()).isLessThan(0.725);
  }

  @Test
  void theTimeLimitStopsAShotAndSaysSo() {
    Hole hole = hole("H. .. .S");

    ShotResult result =
        play(hole.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.TIME_LIMIT, 1)), 0, 12);

    assertThat(result.timedOut()).isTrue();
    assertThat(result.seconds()).isCloseTo(1, within(1e-12));
  }

  @Test
  void aBallPlacedAgainstARailStartsClearOfIt() {
    ShotResult result = hole("H. .. .S").scene().play(new Shot(new Point(1.5, 1), 80, 3, 0));

    assertThat(result.outcome()).isEqualTo(ShotOutcome.REST);
    assertThat(result.lie().x()).isLessThan(1.35);
  }

  /** The speed at the start of a leg against that at the end of the one before. */
  private static double gain(List<Trajectory.Leg> legs, int index) {
    Trajectory.Leg before = legs.get(index - 1);
    return -legs.get(index).velocity().y()
        / (before.velocity().y() + before.acceleration().y() * before.seconds());
  }
}
