package dev.puttsmith.game;

import static dev.puttsmith.game.Holes.hole;
import static dev.puttsmith.game.Holes.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Scene;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Stimpmeter;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The published figures that the real profile must reproduce. */
class RealFiguresTest {
  private static final Hole GREEN = hole("H. " + ".. ".repeat(9) + ".S").withPhysics(Profile.REAL);

  @ParameterizedTest
  @ValueSource(doubles = {6, 10, 13})
  void aBallFromTheStimpmeterRollsItsReadingInFeet(double stimp) {
    Hole hole = GREEN.withPhysics(Profile.REAL.with(Constant.FRICTION, Stimpmeter.friction(stimp)));

    assertThat(10 - play(hole, 0, 1.83).lie().y()).isCloseTo(stimp * 0.3048, within(1e-9));
  }

  @Test
  void theDefaultGreenIsStimpTen() {
    assertThat(Profile.REAL.get(Constant.FRICTION)).isCloseTo(0.549, within(0.0005));
  }

  @ParameterizedTest
  @CsvSource({"0, 1.63", "0.0135, 1.528", "0.027, 1.2225", "0.0405, 0.713"})
  void theCupCatchesUpToASpeedThatFallsWithTheOffset(double offset, double limit) {
    assertThat(arriving(offset, limit - 0.005)).isEqualTo(ShotEvent.Kind.HOLED);
    assertThat(arriving(offset, limit + 0.005)).isEqualTo(ShotEvent.Kind.LIP);
  }

  @ParameterizedTest
  @CsvSource({"0.077, false", "0.08, true"})
  void aBallRunsAwayAboveAGradeOfSevenPointEightPercent(double grade, boolean runsAway) {
    Profile slope = Profile.REAL.with(Constant.RAMP_RISE, grade).with(Constant.RAMP_FRICTION, 1);
    Scene scene = hole("H ^ S").withPhysics(slope).scene();

    ShotResult result = scene.play(new Shot(new Point(0, 1), 0, 0.1, 0));

    assertThat(result.lie().y() > 1.5).isEqualTo(runsAway);
  }

  private static ShotEvent.Kind arriving(double offset, double speed) {
    double struck = Math.sqrt(speed * speed + 2 * Profile.REAL.get(Constant.FRICTION));
    return GREEN.scene().play(new Shot(new Point(offset, 1), 0, struck, 0)).events().get(0).kind();
  }
}
