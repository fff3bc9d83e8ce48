package dev.puttsmith.dsl.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trig;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Arcs, areas and mounds against closed forms. */
class ShapePlayTest {
  private static final double BALL = WrittenScene.BALL;
  private static final String RING =
      "bank at (10, 12) via (13, 15) to (10, 18) via (7, 15) to (10, 12) thickness 0.2";

  @ParameterizedTest
  @ValueSource(doubles = {0, 17, 45, 90, 133.3, 180, 271})
  void fromTheCentreOfARingTheBallComesStraightBack(double angle) {
    double out = 3 - 0.1 - BALL;
    double back = WrittenScene.roll(WrittenScene.BOUNCE * WrittenScene.speedAfter(5, out));

    ShotResult shot = WrittenScene.field("", RING).putt(angle, 5);

    assertThat(shot.lie().distanceTo(new Point(10, 15).towards(angle, out - back, 0)))
        .isLessThan(1e-6);
  }

  @Test
  void aRoundBlockReflectsAboutItsRadius() {
    double reach = 1 + BALL;
    WrittenScene post =
        WrittenScene.field(
            "physics Lively { railBounce 1 }",
            "physics Lively",
            "area block circle at (" + (10 + reach / 2) + ", 12) radius 1");

    ShotResult shot = post.putt(0, 5);

    Point hit = shot.events().get(0).at();
    assertThat(hit.y()).isCloseTo(12 + reach * Math.sqrt(0.75), within(1e-9));
    assertThat(Trig.turnBetween(240, hit.angleTo(shot.lie()))).isCloseTo(0, within(1e-6));
  }

  @Test
  void aJointBetweenTwoArcsDeflectsNothing() {
    String quarters =
        "bank at (10, 12) via (11.8, 12.6) to (13, 15) via (12.4, 16.8) to (10, 18) via (8.2, 17.4) to (7, 15) via (7.6, 13.2) to (10, 12) thickness 0.2";
    WrittenScene whole = WrittenScene.field("", RING);
    WrittenScene parted = WrittenScene.field("", quarters);

    for (int angle = 0; angle < 360; angle += 5) {
      Point from = new Point(11, 15);
      assertThat(
              parted
                  .play(from, angle, 7, "")
                  .lie()
                  .distanceTo(whole.play(from, angle, 7, "").lie()))
          .isLessThan(1e-6);
    }
  }

  @Test
  void aBallThatHugsARoundWallIsCarriedRound() {
    ShotResult shot = WrittenScene.field("", RING).play(new Point(7.2501, 15), 0, 6, "");

    assertThat(shot.lie().distanceTo(new Point(10, 15))).isBetween(2.7, 2.7501);
    assertThat(shot.lie().x()).isGreaterThan(12);
  }

  @Test
  void areasAloneMakeAGreenWithRails() {
    WrittenScene disc =
        WrittenScene.of(
            "hole A {\n area green circle at (0, 0) radius 3\n tee at (0, 0)\n cup at (2, 2)\n}");

    assertThat(disc.putt(300, 5).events().get(0).at().distanceTo(new Point(0, 0)))
        .isCloseTo(3 - BALL, within(1e-9));
  }

  @Test
  void aLaterAreaLiesOverAnEarlierOne() {
    WrittenScene moat =
        WrittenScene.field(
            "",
            "area water at (5, 13) to (15, 13) to (15, 12) to (5, 12)",
            "area green at (9, 14) to (11, 14) to (11, 11) to (9, 11)");

    assertThat(moat.putt(0, 5).lie().y()).isCloseTo(15 - WrittenScene.roll(5), within(1e-6));
    assertThat(moat.putt(45, 5).outcome()).isEqualTo(ShotOutcome.WATER);
  }

  @Test
  void aMoundGivesBackWhatItTakes() {
    ShotResult shot = WrittenScene.field("", "mound at (10, 12) radius 2 rise 0.1").putt(0, 5);

    assertThat(WrittenScene.kinds(shot)).isEmpty();
    assertThat(shot.lie().y()).isCloseTo(15 - WrittenScene.roll(5), within(0.03));
  }

  @Test
  void aRailRisesWithTheMoundThatItCrosses() {
    WrittenScene hillside = WrittenScene.field("", "mound at (10, 20) radius 5 rise 0.8");

    for (int angle = 150; angle <= 210; angle += 3) {
      assertThat(hillside.putt(angle, 6.5).outcome()).isEqualTo(ShotOutcome.REST);
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "slope (0, 12) to (20, 13) rise 0.4 %s | slope (0, 10) to (20, 11) level 0.4 rise -0.4 %s",
        "lane at (10, 15.5) width 2 { straight length 2 straight length 2 rise 0.4 %s | straight length 2 drop 0.4 %s straight length 4 }"
      })
  void anEasedWaveDoesNotLaunchASlowBall(String up, String down) {
    Function<String, ShotResult> over =
        ease -> WrittenScene.field("", up.formatted(ease), down.formatted(ease)).putt(0, 5.2);

    assertThat(WrittenScene.kinds(over.apply(""))).contains(ShotEvent.Kind.LAUNCH);
    assertThat(WrittenScene.kinds(over.apply("ease 100%"))).isEmpty();
    assertThat(over.apply("ease 100%").lie().y())
        .isCloseTo(15 - WrittenScene.roll(5.2), within(0.2));
  }

  @Test
  void aOneWayBankLetsTheBallThroughFromItsLeft() {
    WrittenScene valve = WrittenScene.field("", "bank at (12, 13) to (8, 13) oneway");

    assertThat(WrittenScene.kinds(valve.putt(0, 4))).isEmpty();
    assertThat(WrittenScene.kinds(valve.play(new Point(10, 11), 180, 4, "")))
        .containsExactly(ShotEvent.Kind.WALL);
  }
}
