package dev.puttsmith.dsl.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Doors and switches, and the devices that carry a ball. */
class DevicePlayTest {
  private static final String DOOR = "door Hatch at (8, 11) to (12, 11)";
  private static final Point TEE = new Point(10, 15);

  private static boolean passes(ShotResult shot) {
    return shot.lie().y() < 11;
  }

  @Test
  void aDoorStaysOpenFromStrokeToStroke() {
    WrittenScene vault = WrittenScene.field("", DOOR, "switch Key at (12, 15) opens Hatch");

    String opened = vault.putt(90, 4).state();

    assertThat(passes(vault.putt(0, 5))).isFalse();
    assertThat(passes(vault.play(TEE, 0, 5, opened))).isTrue();
    assertThat(vault.play(TEE, 90, 4, opened).state()).isEqualTo(opened);
  }

  @Test
  void aToggleShutsWhatItOpened() {
    WrittenScene vault = WrittenScene.field("", DOOR, "switch Key at (12, 15) toggles Hatch");

    String twice = vault.play(TEE, 90, 4, vault.putt(90, 4).state()).state();

    assertThat(passes(vault.play(TEE, 0, 5, twice))).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"0.5, false", "1.5, true"})
  void aTimedDoorShutsAgain(double seconds, boolean inTime) {
    WrittenScene vault =
        WrittenScene.field("", DOOR, "switch Key at (10, 14) opens Hatch for " + seconds);

    ShotResult shot = vault.putt(0, 5);

    assertThat(passes(shot)).isEqualTo(inTime);
    assertThat(shot.state()).isEqualTo(vault.putt(180, 1).state());
  }

  @Test
  void theBallDropsIntoAnyCup() {
    ShotResult shot = WrittenScene.field("", "cup at (10, 13)").putt(0, 3.2);

    assertThat(shot.outcome()).isEqualTo(ShotOutcome.HOLED);
    assertThat(shot.lie()).isEqualTo(new Point(10, 13));
  }

  @Test
  void aPortalHasItsRadiusAndItsExitSpeed() {
    ShotResult shot =
        WrittenScene.field("", "portal P at (10.8, 13) to (3, 5) oneway radius 1 exit 90 speed 3")
            .putt(0, 6);

    assertThat(shot.lie().distanceTo(new Point(3 + WrittenScene.roll(3), 5))).isLessThan(1e-6);
  }

  @Test
  void aPipeTakesTimeAndGainsSpeedFromItsFall() {
    String pipe = "pipe at (10, 14) to (10, 10)";
    ShotResult level = WrittenScene.field("", pipe).putt(0, 3);
    ShotResult fallen =
        WrittenScene.field("", pipe, "slope (0, 12) to (20, 20) level 1").putt(0, 3);

    double rolling = WrittenScene.roll(Math.sqrt(10.0 / 7 * 9.81)) - 0.25;
    assertThat(level.seconds()).isGreaterThan(3 / WrittenScene.FRICTION + 1);
    assertThat(level.lie().y() - fallen.lie().y()).isCloseTo(rolling, within(1e-6));
  }

  @Test
  void aPipeLeadsToTheLowerOfTwoDecks() {
    WrittenScene decks =
        WrittenScene.of(
            """
        hole Stacked {
          lane { straight length 3 }
          lane at (0, -2) level -0.6 {
            straight length 3
            green
          }
          pipe at (0, -2.1) to (0, -2.6) level -0.6 radius 0.1
        }
        """);

    ShotResult shot = decks.putt(0, 1.6);

    assertThat(shot.path().at(shot.seconds()).z()).isCloseTo(-0.6, within(0.01));
    assertThat(shot.penalty()).isZero();
  }

  @Test
  void aPlatformFerriesABallThatComesInTime() {
    PhysicsScene river =
        WrittenScene.field(
                "",
                "area water at (1, 14) to (20, 14) to (20, 10) to (1, 10)",
                "platform at (10, 12.9) to (10, 11.1) length 2.6 period 2")
            .scene();

    ShotResult inTime = river.play(new Shot(TEE, 0, 5, -0.1));

    assertThat(inTime.outcome()).isEqualTo(ShotOutcome.REST);
    assertThat(inTime.lie().y()).isLessThan(10);
    assertThat(river.play(new Shot(TEE, 0, 5, 0.9)).outcome()).isEqualTo(ShotOutcome.WATER);
  }
}
