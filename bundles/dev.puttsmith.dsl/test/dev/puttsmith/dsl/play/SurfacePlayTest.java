package dev.puttsmith.dsl.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Stimpmeter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The numbers of own tiles against closed forms. */
class SurfacePlayTest {
  private static final String ALL_OVER = "area Own at (1, 1) to (20, 1) to (20, 20) to (1, 20)";
  private static final String ACROSS = "area Own at (1, 12) to (20, 12) to (20, 13) to (1, 13)";
  private static final double TO_WALL = 2 - WrittenScene.BALL;

  private static WrittenScene with(String dials, String area) {
    return WrittenScene.field("tile Own { " + dials + " }", area);
  }

  @ParameterizedTest
  @CsvSource({"0, 1.2", "180, 3.2"})
  void aPushAlongTheWayChangesTheRateOfSlowing(int angle, double slowing) {
    ShotResult shot = with("push 1 angle " + angle, ALL_OVER).putt(0, 4);

    assertThat(shot.lie().y()).isCloseTo(15 - 16 / (2 * slowing), within(1e-6));
  }

  @Test
  void aPushAcrossBreaksThePuttAsASlopeWould() {
    double share = 1 / WrittenScene.FRICTION;

    ShotResult shot = with("push 1 angle 90", ALL_OVER).putt(0, 4);

    double scale = 16 / WrittenScene.FRICTION;
    assertThat(15 - shot.lie().y()).isCloseTo(2 * scale / (4 - share * share), withinPercentage(2));
    assertThat(shot.lie().x() - 10)
        .isCloseTo(scale * share / (4 * (1 - share * share)), within(0.05));
  }

  @Test
  void aConveyorCarriesABallToItsEnd() {
    ShotResult shot =
        with("push 4 angle 90", "area Own at (1, 10) to (14, 10) to (14, 14) to (1, 14)")
            .putt(0, 3);

    assertThat(shot.lie().x()).isGreaterThan(14);
    assertThat(shot.timedOut()).isFalse();
  }

  @Test
  void gripTakesItsShareOfTheSpeedAlongAWall() {
    ShotResult shot = with("like block bounce 1 grip 50%", ACROSS).putt(45, 5);

    assertThat(Math.tan(Math.toRadians(180 - shot.events().get(0).at().angleTo(shot.lie()))))
        .isCloseTo(0.5, within(1e-6));
  }

  @Test
  void aProfileGivesRailsAGrip() {
    ShotResult shot =
        WrittenScene.field("physics Tacky { railBounce 0 railGrip 1 }", "physics Tacky")
            .putt(150, 8);

    assertThat(shot.lie().distanceTo(shot.events().get(0).at())).isLessThan(1e-6);
  }

  @ParameterizedTest
  @CsvSource({"0.6, 0.1", "0.6, 0.2", "2, 0.1", "2, 0.2"})
  void aBallPressedRoundTheBendOfALaneLosesSpeedAsARopeDoesRoundAPost(double radius, double grip) {
    WrittenScene bend =
        WrittenScene.of(
            """
            physics Fast extends real { stimp 20 railGrip %s }
            hole Bend {
              physics Fast
              lane width 0.9 {
                straight length 1
                arc radius %s turn 180
                straight length 60
                green
              }
            }
            """
                .formatted(grip, radius));

    ShotResult shot = bend.play(new Point(-0.427, -0.99), 0, 5, "");

    double friction = Stimpmeter.friction(20);
    assertThat(Math.sqrt(2 * friction * (shot.lie().y() + 1)))
        .isCloseTo(speedAfterHalfATurn(5, friction, radius + 0.43, grip), withinPercentage(6));
  }

  @Test
  void soDoesOneThatIsCarriedAlongARoundBank() {
    WrittenScene bend =
        WrittenScene.field("", "bank at (8, 4) via (10, 2) to (12, 4) thickness 0.2 grip 10%");
    double radius = 1.9 - WrittenScene.BALL;

    ShotResult shot = bend.play(new Point(10.0001 - radius, 4), 0, 9, "");

    assertThat(Math.sqrt(2 * WrittenScene.FRICTION * (shot.lie().y() - 4)))
        .isCloseTo(speedAfterHalfATurn(9, WrittenScene.FRICTION, radius, 0.1), withinPercentage(3));
  }

  /** The capstan equation, with the turf's own friction. */
  private static double speedAfterHalfATurn(double speed, double turf, double radius, double grip) {
    double rail = grip / (1 - grip);
    double offset = turf * radius / rail;
    return Math.sqrt((speed * speed + offset) * Math.exp(-2 * rail * Math.PI) - offset);
  }

  @Test
  void aWallWithAllItsGripStopsEvenAGlancingBall() {
    ShotResult shot =
        with("like block bounce 0 grip 100%", ACROSS).play(new Point(3, 13.3), 87, 6, "");

    assertThat(shot.lie().distanceTo(shot.events().get(0).at())).isLessThan(1e-6);
  }

  @ParameterizedTest
  @ValueSource(doubles = {3, 5})
  void aKickSendsTheBallAwayAtItsSpeed(double speed) {
    ShotResult shot = with("like block kick 4", ACROSS).putt(0, speed);

    assertThat(shot.lie().y()).isCloseTo(15 - TO_WALL + WrittenScene.roll(4), within(1e-6));
  }

  @Test
  void aOneWayBlockIsAWallFromBehind() {
    WrittenScene valve = with("like block oneway angle 0", ACROSS);

    assertThat(valve.putt(0, 5).lie().y()).isCloseTo(15 - WrittenScene.roll(5), within(1e-6));
    assertThat(valve.play(new Point(10, 10), 180, 5, "").lie().y()).isLessThan(12);
  }

  @ParameterizedTest
  @CsvSource({"penalty 2, 2, 14", "penalty 0 returns tee, 0, 15", "returns shore, 1, 13"})
  void aHazardHasItsPenaltyAndItsPlace(String dials, int penalty, double row) {
    ShotResult shot = with("like water " + dials, ACROSS).play(new Point(10, 14), 0, 5, "");

    assertThat(shot.penalty()).isEqualTo(penalty);
    assertThat(shot.lie().y()).isCloseTo(row, within(0.2));
  }

  @Test
  void aSwampTakesOnlyABallThatStopsInIt() {
    WrittenScene swamp = with("drowns", ACROSS);

    assertThat(swamp.putt(0, 3.3).outcome()).isEqualTo(ShotOutcome.WATER);
    assertThat(swamp.putt(0, 4).outcome()).isEqualTo(ShotOutcome.REST);
  }

  @Test
  void aBrickBreaksAfterItsHitsAndStaysBroken() {
    WrittenScene wall = with("like block hits 2", ACROSS);
    Point tee = new Point(10, 15);

    ShotResult first = wall.putt(0, 4);
    ShotResult second = wall.play(tee, 0, 4, first.state());

    assertThat(WrittenScene.kinds(first))
        .contains(ShotEvent.Kind.CRACK)
        .doesNotContain(ShotEvent.Kind.BREAK);
    assertThat(WrittenScene.kinds(second)).contains(ShotEvent.Kind.BREAK);
    assertThat(wall.play(tee, 0, 4, second.state()).lie().y())
        .isCloseTo(15 - WrittenScene.roll(4), within(1e-6));
    assertThat(wall.putt(0, 4).lie()).isEqualTo(first.lie());
  }
}
