package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Orientation;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class LanePropertiesTest {
  /** Those from which a ball cannot get off the ground for good. */
  private static final SectionKind[] WHOLE = {
    SectionKind.STRAIGHT,
    SectionKind.ARC,
    SectionKind.CURVE,
    SectionKind.CHICANE,
    SectionKind.TUNNEL,
    SectionKind.GREEN
  };

  @Property(seed = "21", tries = 40)
  void anyLaneHasAClosedBorder(@ForAll long seed) {
    FairwayTest.assertClosed(TestLanes.random(new Random(seed), SectionKind.values()).fairway());
  }

  @Property(seed = "22", tries = 40)
  void noBallPassesARailOrFallsThroughTheGround(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = TestLanes.random(random, WHOLE);
    Fairway fairway = hole.fairway();

    for (ShotResult result : wander(random, hole.scene())) {
      assertThat(result.outcome()).isIn(ShotOutcome.REST, ShotOutcome.HOLED);
      for (double time = 0; time < result.seconds(); time += 0.2) {
        Point3 ball = result.path().at(time);
        Point place = ConvexPolygons.flat(ball);
        assertThat(fairway.slabs())
            .as("%s on %s", ball, hole.land())
            .anyMatch(
                slab -> slab.contains(place) && slab.plane().heightAt(place) < ball.z() + 1e-3);
      }
    }
  }

  @Property(seed = "23", tries = 40)
  void everyShotEndsByItselfWhereTheNextCanStart(@ForAll long seed) {
    Random random = new Random(seed);
    PhysicsScene scene = TestLanes.random(random, SectionKind.values()).scene();

    for (ShotResult result : wander(random, scene)) {
      assertThat(result.timedOut()).isFalse();
      assertThat(scene.onCourse(result.lie())).isTrue();
    }
  }

  @Property(seed = "25", tries = 40)
  void lanesThatCrossAnyhowKeepTheBallIn(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = TestLanes.crossing(random);

    FairwayTest.assertClosed(hole.fairway());
    assertThat(wander(random, hole.scene()))
        .allMatch(result -> result.penalty() == 0 && !result.timedOut());
  }

  @Property(seed = "26", tries = 40)
  void everyShotEndsOnAMapWithSlopesAndALane(@ForAll long seed) {
    Random random = new Random(seed);
    PhysicsScene scene = TestLanes.hillyMap(random).scene();

    for (ShotResult result : wander(random, scene)) {
      assertThat(result.timedOut()).isFalse();
      assertThat(scene.onCourse(result.lie())).isTrue();
    }
  }

  /**
   * Rails that bend magnify rounding at each bounce, so shots are compared while they are young.
   */
  @Property(seed = "24", tries = 24)
  void turningALaneTurnsItsShots(@ForAll long seed, @ForAll Orientation orientation) {
    Random random = new Random(seed);
    Hole hole = TestLanes.random(random, SectionKind.values());
    PhysicsScene scene = hole.scene();
    PhysicsScene turned = orientation.of(hole).scene();

    for (int shot = 0; shot < 8; shot++) {
      double angle = hole.land().lanes().get(0).start().heading() + 20 * random.nextGaussian();
      double speed = 1 + 3 * random.nextDouble();
      Point3 first = TestLanes.putt(scene, angle, speed).path().at(1.2);
      Point3 second = TestLanes.putt(turned, orientation.ofBearing(angle), speed).path().at(1.2);

      assertThat(
              orientation
                  .of(ConvexPolygons.flat(first), hole.map())
                  .distanceTo(ConvexPolygons.flat(second)))
          .isLessThan(1e-3);
    }
  }

  /**
   * Follows one ball over some shots. A quarter go straight up the map, along the ground's joints.
   */
  private static List<ShotResult> wander(Random random, PhysicsScene scene) {
    List<ShotResult> results = new ArrayList<>();
    Point lie = scene.layout().tee();
    while (results.size() < 25) {
      double angle = random.nextInt(4) == 0 ? 0 : 360 * random.nextDouble();
      ShotResult result =
          scene.play(new Shot(lie, angle, scene.profile().speedAt(random.nextDouble()), 0));
      results.add(result);
      lie = result.outcome() == ShotOutcome.HOLED ? scene.layout().tee() : result.lie();
    }
    return results;
  }
}
