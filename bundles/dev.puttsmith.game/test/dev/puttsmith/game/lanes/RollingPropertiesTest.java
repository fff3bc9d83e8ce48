package dev.puttsmith.game.lanes;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.shapes.ConvexPolygons;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotEvent;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.Trajectory;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What holds for any ball on any contoured ground. */
class RollingPropertiesTest {
  private static final int SHOTS = 60;

  @Property(seed = "31", tries = 25)
  void onALaneARollingBallNeverGainsEnergy(@ForAll long seed) {
    Random random = new Random(seed);
    PhysicsScene scene = TestLanes.random(random, SectionKind.values()).scene();
    double pull = scene.profile().get(PhysicsConstant.GRAVITY) * 5 / 7;
    for (ShotResult result : shots(random, scene)) {
      double last = Double.POSITIVE_INFINITY;
      for (Trajectory.Leg leg : result.path().legs()) {
        if (leg.t() < firstOf(result, ShotEvent.Kind.LAUNCH, ShotEvent.Kind.LOOP)) {
          double energy = squared(leg.velocity()) / 2 + pull * leg.from().z();
          assertThat(energy).isLessThanOrEqualTo(last + 1e-5);
          last = leg.seconds() > 0 ? energy : last;
        }
      }
    }
  }

  @Property(seed = "32", tries = 25)
  void onALaneWithObstaclesNoShotGoesWrong(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = TestLanes.random(random, SectionKind.values());
    PhysicsScene bare = hole.scene();
    List<Device> devices = new ArrayList<>();
    for (DeviceKind kind : List.of(DeviceKind.STONE, DeviceKind.PINWHEEL, DeviceKind.PINWHEEL)) {
      devices.add(kind.at(lieOn(random, bare)));
    }

    assertSound(random, hole.withDevices(devices).scene());
  }

  @Property(seed = "33", tries = 25)
  void onASlopedMapNoShotGoesWrong(@ForAll long seed, @ForAll boolean real) {
    Random random = new Random(seed);
    List<Slope> slopes = new ArrayList<>();
    while (slopes.size() < 3) {
      Dials dials =
          Dials.NONE
              .with(SlopeDials.LEVEL, random.nextInt(3) * 0.1 - 0.1)
              .with(Section.RISE, (real ? 0.6 : 1.8) * random.nextDouble())
              .with(
                  SlopeDials.ANGLE,
                  random.nextBoolean() ? 90 * random.nextInt(4) : random.nextInt(360));
      slopes.add(new Slope(cell(random), cell(random), dials));
    }
    Hole hole =
        Hole.of("Test", TileMap.of("F..H... ..z.#.. .O..... ....~.. .>...^. ....... ...S..J"))
            .withPhysics(real ? PhysicsProfile.REAL : PhysicsProfile.TOY)
            .withDevices(
                List.of(
                    new Gate(new Point(3, 2), 1, 1, 2, 0, 0),
                    new Bank(new Point(0.2, 5), new Point(2, 5.7)),
                    DeviceKind.FAN.at(new Point(6, 5))))
            .withLand(new Land(List.of(), slopes, List.of()));

    assertSound(random, hole.scene());
  }

  /** Each shot ends in time, passes no wall, and stops only when the ball is slow. */
  private static void assertSound(Random random, PhysicsScene scene) {
    double slow = scene.profile().get(PhysicsConstant.MIN_SPEED);
    for (ShotResult result : shots(random, scene)) {
      List<Trajectory.Leg> legs = result.path().legs();
      String shot = legs.get(0).from() + " to " + result.lie();
      assertThat(result.timedOut()).as(shot).isFalse();
      assertThat(scene.onCourse(result.lie())).as(shot).isTrue();
      assertThat(legs).as(shot).hasSizeLessThan(2000);
      assertThat(legs.stream().filter(leg -> passesAWall(leg, scene))).as(shot).isEmpty();
      if (result.outcome() == ShotOutcome.REST) {
        assertThat(squared(velocityAfter(legs.get(legs.size() - 2))))
            .as(shot)
            .isLessThan(slow * slow);
      }
    }
  }

  private static boolean passesAWall(Trajectory.Leg leg, PhysicsScene scene) {
    Segment way = new Segment(ConvexPolygons.flat(leg.from()), ConvexPolygons.flat(leg.to()));
    double radius = scene.profile().get(PhysicsConstant.BALL_RADIUS);
    for (Wall wall : scene.layout().walls()) {
      Segment face = wall.face();
      boolean through =
          face.inFrontBy(way.from()) > 0
              && face.inFrontBy(way.to()) < -1e-5
              && way.inFrontBy(face.from()) * way.inFrontBy(face.to()) < 0;
      // From a steep slope or a step's low end, the ball's centre may get right up to its face.
      boolean into =
          wall.kind() != Wall.Kind.RAMP
              && face.inFrontBy(way.to()) > 0
              && face.distanceTo(way.to()) < Math.min(radius, face.distanceTo(way.from())) - 1e-5;
      double low = Math.min(leg.from().z(), leg.to().z());
      double high = Math.max(leg.from().z(), leg.to().z());
      if ((through || into)
          && !isAloft(leg)
          && high < Math.min(wall.fromFoot(), wall.toFoot()) + Math.min(wall.top(), 2 * radius)
          && low > Math.max(wall.fromFoot(), wall.toFoot()) - 2 * radius) {
        return true;
      }
    }
    return false;
  }

  private static boolean isAloft(Trajectory.Leg leg) {
    return leg.acceleration().z() < -9;
  }

  private static List<ShotResult> shots(Random random, PhysicsScene scene) {
    List<ShotResult> results = new ArrayList<>();
    Point lie = lieOn(random, scene);
    while (results.size() < SHOTS) {
      double power = random.nextDouble();
      double angle = random.nextInt(5) == 0 ? 90 * random.nextInt(4) : 360 * random.nextDouble();
      ShotResult result =
          scene.play(new Shot(lie, angle, scene.profile().speedAt(power * power), 9 * power));
      results.add(result);
      lie =
          random.nextBoolean() && result.outcome() == ShotOutcome.REST
              ? result.lie()
              : lieOn(random, scene);
    }
    return results;
  }

  private static Point lieOn(Random random, PhysicsScene scene) {
    Bounds bounds = scene.bounds();
    return Stream.generate(
            () ->
                new Point(
                    bounds.left() + bounds.width() * random.nextDouble(),
                    bounds.top() + bounds.height() * random.nextDouble()))
        .filter(scene::hasRoomAt)
        .findFirst()
        .orElseThrow();
  }

  private static Cell cell(Random random) {
    return new Cell(random.nextInt(7), random.nextInt(7));
  }

  private static double firstOf(ShotResult result, ShotEvent.Kind... kinds) {
    return result.events().stream()
        .filter(event -> List.of(kinds).contains(event.kind()))
        .mapToDouble(ShotEvent::t)
        .min()
        .orElse(result.seconds());
  }

  private static Point3 velocityAfter(Trajectory.Leg leg) {
    return new Point3(
        leg.velocity().x() + leg.acceleration().x() * leg.seconds(),
        leg.velocity().y() + leg.acceleration().y() * leg.seconds(),
        0);
  }

  private static double squared(Point3 vector) {
    return vector.x() * vector.x() + vector.y() * vector.y() + vector.z() * vector.z();
  }
}
