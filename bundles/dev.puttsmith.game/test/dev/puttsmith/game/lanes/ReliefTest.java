package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Hole;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.ShotResult;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The rule that sets a ball clear of the rails. */
class ReliefTest {
  private static final double CLEAR = 0.2 + PhysicsProfile.REAL.get(PhysicsConstant.BALL_RADIUS);

  private static PhysicsScene withRelief(Hole hole) {
    return hole.withPhysics(hole.physics().with(PhysicsConstant.RELIEF, 0.2)).scene();
  }

  @Test
  void everyBallIsSetAClubsHeadFromRailsAndCorners() {
    Hole hole = TestLanes.hole("straight length 3; green");
    PhysicsScene scene = withRelief(hole);
    Random random = new Random(18);
    int moved = 0;
    for (int i = 0; i < 500; i++) {
      double angle = 360 * random.nextDouble();
      double speed = 0.3 + 3 * random.nextDouble();
      ShotResult shot = TestLanes.putt(scene, angle, speed);
      Point stopped = TestLanes.putt(hole.scene(), angle, speed).lie();
      double room =
          scene.layout().walls().stream()
              .mapToDouble(wall -> wall.leg().distanceTo(shot.lie()))
              .min()
              .orElseThrow();

      assertThat(room).isGreaterThan(CLEAR - 0.005);
      assertThat(shot.lie().distanceTo(stopped)).isLessThan(0.3);
      assertThat(shot.penalty()).isZero();
      moved += shot.lie().equals(stopped) ? 0 : 1;
    }
    assertThat(moved).isBetween(100, 400);
  }

  @Test
  void onANarrowDeckItIsSetInTheMiddle() {
    PhysicsScene scene =
        withRelief(TestLanes.hole("straight length 0.5; bridge length 4 width 0.3; green"));

    Point lie = TestLanes.putt(scene, 3, 1.45).lie();

    assertThat(lie.y()).isBetween(-4.0, -1.0);
    assertThat(lie.x()).isCloseTo(0, within(0.02));
  }
}
