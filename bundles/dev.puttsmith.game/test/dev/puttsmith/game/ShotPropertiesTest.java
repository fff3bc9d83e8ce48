package dev.puttsmith.game;

import static dev.puttsmith.game.TestHoles.random;
import static dev.puttsmith.game.TestHoles.wander;
import static dev.puttsmith.game.TestHoles.withRandomGates;
import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.ShotSimulator;
import dev.puttsmith.physics.Trajectory;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds for every shot on any map. */
class ShotPropertiesTest {
  private static final String EVERY_TILE = "............##~zO^v<>_";

  @Property(seed = "1", tries = 200)
  void everyShotEndsByItselfWhereTheNextCanStart(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = random(random, EVERY_TILE, random.nextInt(10) == 0 ? 30 : 9, true);
    hole = random.nextBoolean() ? withRandomGates(random, hole) : hole;
    PhysicsScene scene = hole.scene();

    for (Round.Turn turn : wander(random, scene, 100)) {
      assertThat(turn.result().timedOut()).as("%s on %s", turn.shot(), hole).isFalse();
      assertThat(scene.onCourse(turn.result().lie())).as("%s on %s", turn.shot(), hole).isTrue();
    }
  }

  @Property(seed = "2", tries = 150)
  void noBallPassesThroughAWallAtAnySpeed(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = random(random, "........##_Oz", random.nextInt(10) == 0 ? 30 : 9, true);
    hole = random.nextBoolean() ? withRandomGates(random, hole) : hole;
    hole =
        random.nextBoolean()
            ? hole.withPhysics(hole.physics().with(PhysicsConstant.MAX_SPEED, 100))
            : hole;
    PhysicsScene scene = hole.scene();

    for (Round.Turn turn : wander(random, scene, 40)) {
      assertThat(turn.result().penalty()).as("%s on %s", turn.shot(), hole).isZero();
      assertThat(samples(turn.result()).allMatch(at -> scene.onCourse(new Point(at.x(), at.y()))))
          .as("%s on %s", turn.shot(), hole)
          .isTrue();
    }
  }

  @Property(seed = "3", tries = 150)
  void aBallIsNeverBelowTheGround(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = random(random, EVERY_TILE, 9, true);
    PhysicsScene scene = hole.scene();

    for (Round.Turn turn : wander(random, scene, 60)) {
      assertThat(samples(turn.result()).filter(at -> at.z() < lowestGroundAround(scene, at) - 1e-6))
          .as("%s on %s", turn.shot(), hole)
          .isEmpty();
    }
  }

  @Property(seed = "4", tries = 150)
  void noPassiveSurfaceAddsEnergy(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = random(random, "..........##~z^v<>_", 9, true);
    double gravity = hole.physics().get(PhysicsConstant.GRAVITY);

    for (Round.Turn turn : wander(random, hole.scene(), 60)) {
      double slowest = turn.shot().speed();
      for (Trajectory.Leg leg : turn.result().path().legs()) {
        Point3 v = leg.velocity();
        double speed = Math.sqrt(v.x() * v.x() + v.y() * v.y() + v.z() * v.z());
        // With its spin, a rolling ball has 7/10 of its speed squared to climb with.
        assertThat(gravity * leg.from().z())
            .as("%s on %s", turn.shot(), hole)
            .isLessThan(0.7 * slowest * slowest + 1e-6);
        if (leg.from().z() < 1e-6) {
          assertThat(speed).as("%s on %s", turn.shot(), hole).isLessThan(slowest + 1e-3);
          slowest = speed;
        }
      }
    }
  }

  @Property(seed = "5", tries = 100)
  void seamsDeflectNothing(@ForAll long seed) {
    Random random = new Random(seed);
    Hole patchwork = random(random, ".z", 12, false);
    patchwork = patchwork.withPhysics(patchwork.physics().with(PhysicsConstant.SAND_FRICTION, 1));
    PhysicsScene plain =
        patchwork.withMap(TileMap.of(patchwork.map().toString().replace('z', '.'))).scene();

    for (Round.Turn turn : wander(random, patchwork.scene(), 40)) {
      ShotResult expected = plain.play(turn.shot());
      assertThat(turn.result().lie().distanceTo(expected.lie()))
          .as("%s on %s", turn.shot(), patchwork)
          .isLessThan(1e-4);
    }
  }

  @Property(seed = "6", tries = 100)
  void noGateTouchesABallAtRest(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = withRandomGates(random, random(random, "..........#O~", 9, true));
    double radius = hole.physics().get(PhysicsConstant.BALL_RADIUS);

    for (Round.Turn turn : wander(random, hole.scene(), 60)) {
      Point lie = turn.result().lie();
      if (turn.result().outcome() == ShotOutcome.REST && !lie.equals(turn.shot().from())) {
        for (Device gate : hole.devices()) {
          assertThat(distanceToSweep((GateFixture) gate.fixturesOn(hole).get(0), lie))
              .as("%s on %s", turn.shot(), hole)
              .isGreaterThanOrEqualTo(radius - 1e-9);
        }
      }
    }
  }

  @Property(seed = "7", tries = 50)
  void aReusedPutterPlaysAsANewOneDoes(@ForAll long seed) {
    Random random = new Random(seed);
    PhysicsScene scene = withRandomGates(random, random(random, EVERY_TILE, 9, true)).scene();
    ShotSimulator simulator = scene.newSimulator();

    for (Round.Turn turn : wander(random, scene, 100)) {
      Shot shot = turn.shot();
      simulator.setStart(shot.from().x(), shot.from().y());

      assertThat(simulator.simulate(shot.angle(), shot.speed(), shot.time()))
          .isEqualTo(turn.result().outcome());
      assertThat(new Point(simulator.x(), simulator.y())).isEqualTo(turn.result().lie());
    }
  }

  private static Stream<Point3> samples(ShotResult result) {
    return result.path().legs().stream()
        .flatMap(
            leg -> IntStream.rangeClosed(0, 8).mapToObj(i -> leg.after(leg.seconds() * i / 8)));
  }

  private static double lowestGroundAround(PhysicsScene scene, Point3 at) {
    return IntStream.range(0, 4)
        .mapToDouble(
            i ->
                scene.heightAt(
                    new Point(at.x() + (i % 2 - 0.5) * 1e-7, at.y() + (i / 2 - 0.5) * 1e-7)))
        .min()
        .orElseThrow();
  }

  private static double distanceToSweep(GateFixture gateFixture, Point place) {
    double dx = place.x() - gateFixture.centre().x();
    double dy = place.y() - gateFixture.centre().y();
    double along =
        Math.abs(dx * gateFixture.axis().x() + dy * gateFixture.axis().y()) - gateFixture.reach();
    double across =
        Math.abs(dy * gateFixture.axis().x() - dx * gateFixture.axis().y())
            - gateFixture.thickness() / 2;
    return Math.hypot(Math.max(0, along), Math.max(0, across));
  }
}
