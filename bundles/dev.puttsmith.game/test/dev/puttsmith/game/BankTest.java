package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trig;
import dev.puttsmith.physics.Wall;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class BankTest {
  @ParameterizedTest
  @EnumSource(Orientation.class)
  void aBankTileTurnsTheBallThroughARightAngle(Orientation orientation) {
    Hole drawn = TestHoles.hole("F..H .### .### S###");
    Hole hole =
        orientation.of(drawn.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.RAIL_BOUNCE, 1)));

    ShotResult result = TestHoles.play(hole, orientation.ofBearing(0), 5.2);

    assertThat(TestHoles.kinds(result)).containsExactly(ShotEvent.Kind.WALL, ShotEvent.Kind.HOLED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {30, 45, 60})
  void aFreeBankReflectsTheBallAboutItself(double angle) {
    Point middle = new Point(2, 2);
    Bank bank = new Bank(middle.towards(angle, -2, 0), middle.towards(angle, 2, 0));
    Hole hole = TestHoles.hole("H.... ..... ..... ..... ..S..", bank);

    Point3 leaving =
        TestHoles.play(
                hole.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.RAIL_BOUNCE, 1)), 0, 4)
            .path()
            .legs()
            .get(1)
            .velocity();

    assertThat(Trig.bearing(leaving.x(), leaving.y())).isCloseTo(2 * angle, within(1e-9));
  }

  @Test
  void bankTilesInLineAreOneWall() {
    assertThat(TestHoles.hole("##F. #F.H F..S").layout().walls())
        .filteredOn(wall -> wall.kind() == Wall.Kind.BANK)
        .extracting(Wall::face)
        .containsExactly(new Segment(new Point(-0.5, 2.5), new Point(2.5, -0.5)));
  }

  @Test
  void theBackOfABankTileIsAWall() {
    assertThat(TestHoles.play(TestHoles.hole("H J . S"), 0, 4).events().get(0).at().y())
        .isCloseTo(1.65, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.7, 1.127813815995077})
  void waterBesideABankTileStillTakesTheBall(double tileMetres) {
    Hole hole =
        TestHoles.hole("H.. ... ... ... .L~ S.~")
            .withPhysics(PhysicsProfile.REAL)
            .withTileMetres(tileMetres);

    assertThat(TestHoles.play(hole, 90, 3).outcome()).isEqualTo(ShotOutcome.WATER);
  }

  @Test
  void aBallThatIsWedgedStopsThere() {
    Hole hole = TestHoles.hole("H. .. .. .S", new Bank(new Point(0, 2), new Point(-0.17, 3.45)));

    ShotResult result = hole.scene().play(new Shot(new Point(-0.33, 2.2), 180, 8, 0));

    assertThat(result.timedOut()).isFalse();
    assertThat(result.lie().y()).isLessThan(3.2);
  }
}
