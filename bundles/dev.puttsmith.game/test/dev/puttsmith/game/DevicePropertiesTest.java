package dev.puttsmith.game;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.physics.FanFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.ShotSimulator;
import dev.puttsmith.physics.Trajectory;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

/** What holds for every shot among banks, own tiles and devices. */
class DevicePropertiesTest {
  private static final String FLAT = "................#F7JLzimb_";
  private static final String ANY = FLAT + "~O^<";

  @Property(seed = "11", tries = 150)
  void everyShotEndsByItselfWhereTheNextCanStart(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = RandomDeviceHoles.on(random, ANY, RandomDeviceHoles.ALL);
    PhysicsScene scene = hole.scene();

    for (Round.Turn turn : TestHoles.wander(random, scene, 40)) {
      assertThat(turn.result().timedOut()).as("%s on %s", turn.shot(), hole).isFalse();
      assertThat(
              turn.result().outcome() == ShotOutcome.HOLED || scene.onCourse(turn.result().lie()))
          .as("%s on %s", turn.shot(), hole)
          .isTrue();
    }
  }

  @Property(seed = "12", tries = 50)
  void noRollingBallIsEverInASolid(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole =
        RandomDeviceHoles.on(
            random,
            FLAT,
            List.of(
                RandomDeviceHoles::bank,
                RandomDeviceHoles::bumper,
                RandomDeviceHoles::flatPad,
                RandomDeviceHoles::fan,
                RandomDeviceHoles::mill));
    Hole fast = hole.withPhysics(hole.physics().with(PhysicsConstant.MAX_SPEED, 40));
    Footprint solids = solidsOf(hole);
    double radius = hole.physics().get(PhysicsConstant.BALL_RADIUS) / hole.scale();

    for (Round.Turn turn : TestHoles.wander(random, (seed % 2 == 0 ? fast : hole).scene(), 12)) {
      List<Trajectory.Leg> legs = turn.result().path().legs();
      for (int i = 0; i < legs.size(); i += 1 + legs.size() / 10) {
        Footprint way =
            Footprint.line(tiles(hole, legs.get(i).from()), tiles(hole, legs.get(i).to()), 0);
        assertThat(way.gapTo(solids))
            .as("%s on %s", turn.shot(), hole)
            .isGreaterThan(radius - 1e-5);
      }
      assertThat(turn.result().penalty()).as("%s on %s", turn.shot(), hole).isZero();
    }
  }

  @Property(seed = "13", tries = 60)
  void noBallGetsPastBanksThatJoinTwoWalls(@ForAll long seed) {
    Random random = new Random(seed);
    Point left = new Point(-0.5, 1 + 4 * random.nextDouble());
    Point joint = new Point(5 * random.nextDouble(), 1 + 4 * random.nextDouble());
    Point right = new Point(5.5, 1 + 4 * random.nextDouble());
    Hole hole =
        TestHoles.hole(
            "..H... " + "...... ".repeat(6) + "...S..",
            new Bank(left, joint),
            new Bank(right, joint),
            DeviceKind.FAN.at(new Point(1, 7)).with(FanDials.REACH, 9).with(FanDials.WIDTH, 3));
    PhysicsProfile physics = seed % 2 == 0 ? PhysicsProfile.TOY : PhysicsProfile.REAL;
    hole = hole.withPhysics(physics.with(PhysicsConstant.MAX_SPEED, 1 + random.nextInt(99)));

    for (Round.Turn turn : TestHoles.wander(random, hole.scene(), 40)) {
      Point lie = turn.result().lie();
      Segment above = lie.x() < joint.x() ? new Segment(left, joint) : new Segment(joint, right);
      assertThat(above.inFrontBy(lie)).as("%s on %s", turn.shot(), hole).isPositive();
    }
  }

  @Property(seed = "14", tries = 60)
  void banksPortalsWindmillsAndPickupsAddNoSpeed(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole =
        RandomDeviceHoles.on(
            random,
            FLAT.replace("b", ""),
            List.of(
                RandomDeviceHoles::bank,
                RandomDeviceHoles::portals,
                RandomDeviceHoles::mill,
                RandomDeviceHoles::pickup));

    for (Round.Turn turn : TestHoles.wander(random, hole.scene(), 30)) {
      double last = turn.shot().speed();
      for (Trajectory.Leg leg : turn.result().path().legs()) {
        assertThat(speedOf(leg)).as("%s on %s", turn.shot(), hole).isLessThan(last + 1e-6);
        last = speedOf(leg);
      }
    }
  }

  @Property(seed = "15", tries = 50)
  void aFanGivesNoMoreEnergyThanItsWindHolds(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = RandomDeviceHoles.on(random, "..........#FJ", List.of(RandomDeviceHoles::fan));
    hole = hole.withDevices(hole.devices().stream().limit(1).toList());
    PhysicsScene scene = hole.scene();
    List<FanFixture> fans = scene.layout().all(FanFixture.class);

    for (Round.Turn turn : TestHoles.wander(random, scene, 30)) {
      double work = 0;
      for (Trajectory.Leg leg : turn.result().path().legs()) {
        double speed = turn.shot().speed();
        assertThat(speedOf(leg) * speedOf(leg) / 2)
            .as("%s on %s", turn.shot(), hole)
            .isLessThan(speed * speed / 2 + work + 1e-6);
        for (FanFixture fan : fans) {
          Point axis = new Point(0, 0).towards(fan.angle(), fan.strength(), 0);
          Point3 from = leg.from();
          Point3 to = leg.to();
          work += Math.max(0, (to.x() - from.x()) * axis.x() + (to.y() - from.y()) * axis.y());
        }
      }
    }
  }

  @Property(seed = "16", tries = 60)
  void noPadOrWheelThrowsFasterThanItsDial(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole =
        RandomDeviceHoles.on(
            random, "..........#FJ", List.of(RandomDeviceHoles::pad, RandomDeviceHoles::wheel));
    double fastest =
        hole.devices().stream()
            .mapToDouble(device -> ((Gadget) device).dials().stated().get("speed") * hole.scale())
            .max()
            .orElse(0);

    for (Round.Turn turn : TestHoles.wander(random, hole.scene(), 30)) {
      assertThat(turn.result().events())
          .as("%s on %s", turn.shot(), hole)
          .allMatch(event -> event.speed() < Math.max(fastest, turn.shot().speed()) + 1e-3);
    }
  }

  /** Rounding grows with every round thing that a ball hits, so a few long shots part ways. */
  @Test
  void aTurnedOrMirroredHolePlaysTheSame() {
    int shots = 0;
    int same = 0;
    for (int seed = 0; seed < 160; seed++) {
      Random random = new Random(seed);
      Hole hole =
          RandomDeviceHoles.on(
              random,
              ANY,
              List.of(RandomDeviceHoles.ALL.get(seed / 8 % RandomDeviceHoles.ALL.size())));
      Orientation orientation = Orientation.values()[seed % 8];
      Hole turned = orientation.of(hole);
      PhysicsScene scene = hole.scene();
      PhysicsScene other = turned.scene();
      for (int i = 0; i < 25; i++, shots++) {
        double angle = 360 * random.nextDouble();
        double speed = hole.physics().speedAt(0.6 * random.nextDouble());
        ShotResult one = scene.play(new Shot(scene.layout().tee(), angle, speed, i));
        ShotResult two =
            other.play(new Shot(other.layout().tee(), orientation.ofBearing(angle), speed, i));
        Point expected = orientation.of(hole.toTiles(one.lie()), hole.map());
        boolean alike =
            one.outcome() == two.outcome() && expected.distanceTo(turned.toTiles(two.lie())) < 1e-3;
        same += alike ? 1 : 0;
      }
    }

    assertThat((double) same / shots).isGreaterThan(0.995);
  }

  @Property(seed = "17", tries = 40)
  void aReusedPutterPlaysAsANewOneDoes(@ForAll long seed) {
    Random random = new Random(seed);
    PhysicsScene scene = RandomDeviceHoles.on(random, ANY, RandomDeviceHoles.ALL).scene();
    ShotSimulator simulator = scene.newSimulator();

    for (Round.Turn turn : TestHoles.wander(random, scene, 40)) {
      Shot shot = turn.shot();
      simulator.setStart(shot.from().x(), shot.from().y());

      assertThat(simulator.simulate(shot.angle(), shot.speed(), shot.time()))
          .isEqualTo(turn.result().outcome());
      assertThat(new Point(simulator.x(), simulator.y())).isEqualTo(turn.result().lie());
    }
  }

  @Property(seed = "18", tries = 30)
  void pickupsChangeNoShotAndComeInOrder(@ForAll long seed) {
    Random random = new Random(seed);
    Hole hole = RandomDeviceHoles.on(random, ANY, List.of(RandomDeviceHoles::pickup));
    PhysicsScene bare = hole.withDevices(List.of()).scene();

    for (Round.Turn turn : TestHoles.wander(random, hole.scene(), 30)) {
      assertThat(turn.result().path()).isEqualTo(bare.play(turn.shot()).path());
      assertThat(turn.result().events())
          .isSortedAccordingTo(Comparator.comparingLong(event -> Math.round(event.t() * 1e6)));
    }
  }

  private static Footprint solidsOf(Hole hole) {
    return Stream.concat(
            hole.map().cells().stream().map(cell -> Footprint.solidOf(hole.map(), cell)),
            hole.devices().stream().map(device -> device.solidsOn(hole)))
        .reduce(Footprint.NONE, Footprint::and);
  }

  private static Point tiles(Hole hole, Point3 place) {
    return hole.toTiles(new Point(place.x(), place.y()));
  }

  private static double speedOf(Trajectory.Leg leg) {
    return Math.hypot(leg.velocity().x(), leg.velocity().y());
  }
}
