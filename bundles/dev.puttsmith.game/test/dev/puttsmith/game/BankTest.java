package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.physics.Constant;
import dev.puttsmith.physics.Outcome;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Profile;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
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
    Hole drawn = Holes.hole("F..H .### .### S###");
    Hole hole = orientation.of(drawn.withPhysics(Profile.TOY.with(Constant.RAIL_BOUNCE, 1)));

    ShotResult result = Holes.play(hole, orientation.ofBearing(0), 5.2);

    assertThat(Holes.kinds(result)).containsExactly(ShotEvent.Kind.WALL, ShotEvent.Kind.HOLED);
  }

  @ParameterizedTest
  @ValueSource(doubles = {30, 45, 60})
  void aFreeBankReflectsTheBallAboutItself(double angle) {
    Point middle = new Point(2, 2);
    Bank bank = new Bank(middle.towards(angle, -2, 0), middle.towards(angle, 2, 0));
    Hole hole = Holes.hole("H.... ..... ..... ..... ..S..", bank);

    Point3 leaving =
        Holes.play(hole.withPhysics(Profile.TOY.with(Constant.RAIL_BOUNCE, 1)), 0, 4)
            .path()
            .legs()
            .get(1)
            .velocity();

    assertThat(Trig.bearing(leaving.x(), leaving.y())).isCloseTo(2 * angle, within(1e-9));
  }

  @Test
  void bankTilesInLineAreOneWall() {
    assertThat(Holes.hole("##F. #F.H F..S").layout().walls())
        .filteredOn(wall -> wall.kind() == Wall.Kind.BANK)
        .extracting(Wall::face)
        .containsExactly(new Segment(new Point(-0.5, 2.5), new Point(2.5, -0.5)));
  }

  @Test
  void theBackOfABankTileIsAWall() {
    assertThat(Holes.play(Holes.hole("H J . S"), 0, 4).events().get(0).at().y())
        .isCloseTo(1.65, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.3, 0.7, 1.127813815995077})
  void waterBesideABankTileStillTakesTheBall(double tileMetres) {
    Hole hole =
        Holes.hole("H.. ... ... ... .L~ S.~").withPhysics(Profile.REAL).withTileMetres(tileMetres);

    assertThat(Holes.play(hole, 90, 3).outcome()).isEqualTo(Outcome.WATER);
  }

  @Test
  void aBallThatIsWedgedStopsThere() {
    Hole hole = Holes.hole("H. .. .. .S", new Bank(new Point(0, 2), new Point(-0.17, 3.45)));

    ShotResult result = hole.scene().play(new Shot(new Point(-0.33, 2.2), 180, 8, 0));

    assertThat(result.timedOut()).isFalse();
    assertThat(result.lie().y()).isLessThan(3.2);
  }

  @Test
  void aBankWithNoLengthIsAPost() {
    Hole hole = Holes.hole("H . . S", new Bank(new Point(0, 1), new Point(0, 1)));

    assertThat(Holes.play(hole, 0, 4).events().get(0).at().y()).isCloseTo(1.21, within(1e-9));
  }
}
