package dev.puttsmith.game;

import static dev.puttsmith.game.TestHoles.hole;
import static dev.puttsmith.game.TestHoles.play;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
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
  private static final Hole GREEN =
      hole("H. " + ".. ".repeat(9) + ".S").withPhysics(PhysicsProfile.REAL);

  @ParameterizedTest
  @ValueSource(doubles = {6, 10, 13})
  void aBallFromTheStimpmeterRollsItsReadingInFeet(double stimp) {
    Hole hole =
        GREEN.withPhysics(
            PhysicsProfile.REAL.with(PhysicsConstant.FRICTION, Stimpmeter.friction(stimp)));

    assertThat(10 - play(hole, 0, 1.83).lie().y()).isCloseTo(stimp * 0.3048, within(1e-9));
  }

  @Test
  void theDefaultGreenIsStimpTen() {
    assertThat(PhysicsProfile.REAL.get(PhysicsConstant.FRICTION)).isCloseTo(0.549, within(0.0005));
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
    PhysicsProfile slope =
        PhysicsProfile.REAL
            .with(PhysicsConstant.RAMP_RISE, grade)
            .with(PhysicsConstant.RAMP_FRICTION, 1);
    PhysicsScene scene = hole("H ^ S").withPhysics(slope).scene();

    ShotResult result = scene.play(new Shot(new Point(0, 1), 0, 0.1, 0));

    assertThat(result.lie().y() > 1.5).isEqualTo(runsAway);
  }

  private static ShotEvent.Kind arriving(double offset, double speed) {
    double struck =
        Math.sqrt(speed * speed + 2 * PhysicsProfile.REAL.get(PhysicsConstant.FRICTION));
    return GREEN.scene().play(new Shot(new Point(offset, 1), 0, struck, 0)).events().get(0).kind();
  }
}
