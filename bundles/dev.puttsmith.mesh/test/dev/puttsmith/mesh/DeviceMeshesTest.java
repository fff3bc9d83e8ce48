package dev.puttsmith.mesh;

import static dev.puttsmith.mesh.MeshTestSupport.coloursOf;
import static dev.puttsmith.mesh.MeshTestSupport.cornersOf;
import static dev.puttsmith.mesh.MeshTestSupport.distance;
import static dev.puttsmith.mesh.MeshTestSupport.greenWith;
import static dev.puttsmith.mesh.MeshTestSupport.holeOf;
import static dev.puttsmith.mesh.MeshTestSupport.partOf;
import static dev.puttsmith.mesh.MeshTestSupport.trianglesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Bank;
import dev.puttsmith.game.BankDials;
import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.DirectedGadgetDials;
import dev.puttsmith.game.FanDials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PortalPair;
import dev.puttsmith.game.PortalPairDials;
import dev.puttsmith.game.WaterWheelDials;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;
import dev.puttsmith.physics.WaterWheelFixture;
import dev.puttsmith.physics.WindmillFixture;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class DeviceMeshesTest {
  private static final Point MIDDLE = new Point(4, 4);
  private static final Vector3 DOWN = new Vector3(0, -1, 0);

  @ParameterizedTest
  @CsvSource({"4, 0.4, 0, 0", "1, 0.9, 70, 90", "7, 0.15, -200, 215"})
  void aBladeAndTheWarningAreSeenExactlyWhileThePassageIsShut(
      int blades, double blocked, double phase, double angle) {
    Hole hole =
        greenWith(
            DeviceKind.WINDMILL
                .at(MIDDLE)
                .with(WindmillDials.BLADES, blades)
                .with(WindmillDials.BLOCKED, blocked)
                .with(WindmillDials.PHASE, phase)
                .with(DirectedGadgetDials.ANGLE, angle));
    WindmillFixture windmillFixture =
        (WindmillFixture) hole.devices().get(0).fixturesOn(hole).get(0);
    ModelPart sails = partOf(hole, "windmill-1-blades");
    ModelPart warning = partOf(hole, "windmill-1-shut");
    Vector3 before = Vector3.of(MIDDLE.towards(angle, -2, 0), 0.2);
    Vector3 through = Vector3.of(MIDDLE, 0.2).minus(before).unit();

    for (double time = 0.013; time < windmillFixture.period(); time += 0.07) {
      assertThat(Double.isFinite(distance(MeasuredTriangle.of(sails.at(time)), before, through)))
          .as("at %s", time)
          .isEqualTo(windmillFixture.blockedAt(time));
      assertThat(warning.at(time).pose().scale() == 1).isEqualTo(windmillFixture.blockedAt(time));
    }
    assertThat(distance(trianglesOf(hole, "course"), before, through))
        .as("the passage is clear")
        .isGreaterThan(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, -2})
  void aWheelTurnsTheWayThatItCarriesAndIsOpenAtItsSpouts(int carry) {
    Hole hole =
        greenWith(
            DeviceKind.WHEEL
                .at(MIDDLE)
                .with(WaterWheelDials.CARRY, carry)
                .with(DirectedGadgetDials.ANGLE, 20));
    WaterWheelFixture wheel = (WaterWheelFixture) hole.devices().get(0).fixturesOn(hole).get(0);
    Vector3 paddle = partOf(hole, "wheel-1-paddles").at(0.1).pose().apply(new Vector3(0, 0, -1));
    List<MeasuredTriangle> course = trianglesOf(hole, "course");

    assertThat(MIDDLE.angleTo(paddle.onMap())).isCloseTo(20 + wheel.turnAt(0.1), within(1e-6));
    for (int spout = 0; spout < wheel.spouts(); spout++) {
      double bearing = wheel.bearingOf(spout);
      assertThat(distance(course, Vector3.of(MIDDLE, 0.1), MeshOutline.spoke(90 - bearing)))
          .isGreaterThan(4);
      assertThat(distance(course, Vector3.of(MIDDLE, 0.1), MeshOutline.spoke(50 - bearing)))
          .isLessThan(wheel.radius());
    }
  }

  @Test
  void gustsBlowDownWindAndStayOverTheCourse() {
    Hole hole =
        greenWith(
            DeviceKind.FAN.at(MIDDLE).with(DirectedGadgetDials.ANGLE, 90).with(FanDials.REACH, 20));
    List<ModelPart> gusts =
        MeshTestSupport.modelOf(hole).parts().stream()
            .filter(part -> part.name().contains("gust"))
            .toList();

    assertThat(gusts).hasSizeGreaterThan(5);
    for (ModelPart gust : gusts) {
      assertThat(gust.at(0.01).pose().position().x())
          .isGreaterThan(gust.at(0).pose().position().x());
      for (double time = 0; time < 4; time += 0.1) {
        assertThat(gust.at(time).pose().position().x()).isBetween(4.0, 8.5);
        assertThat(gust.at(time).pose().position().z()).isBetween(3.0, 5.0);
      }
    }
    assertThat(cornersOf(trianglesOf(hole, "shade-and-glow")))
        .allMatch(corner -> corner.x() <= 8.5);
  }

  @Test
  void aFreeBankIsWhereTheBallMeetsItAndJoinsTheRailsWithoutAGap() {
    Segment line = new Segment(new Point(-0.5, 2), new Point(3.83, -0.5));
    List<MeasuredTriangle> course =
        trianglesOf(greenWith(new Bank(line.from(), line.to())), "course");
    Vector3 front = Vector3.of(line.normal(), 0);

    for (double share = -0.01; share < 1.011; share += 0.01) {
      Vector3 place = Vector3.of(line.from(), 0).towards(Vector3.of(line.to(), 0), share);
      assertThat(1 - distance(course, place.raised(1), DOWN)).isCloseTo(0.4, within(0.03));
    }
    Vector3 middle = Vector3.of(line.from(), 0.15).towards(Vector3.of(line.to(), 0.15), 0.5);
    assertThat(distance(course, middle.plus(front), front.times(-1)))
        .isCloseTo(1 - BankDials.THICKNESS.standard() / 2, within(1e-5));
  }

  @Test
  void aPickupIsGoneOnceItIsTaken() {
    HoleModel model =
        MeshTestSupport.modelOf(
            greenWith(DeviceKind.PICKUP.at(MIDDLE), DeviceKind.PICKUP.at(new Point(1, 2))));

    assertThat(model.at(0, 0, pickup -> pickup == 0, barrier -> 0))
        .contains(model.pickups().get(1).at(0))
        .filteredOn(prop -> !prop.pose().position().onMap().equals(new Point(1, 2)))
        .extracting(prop -> prop.mesh().vertexCount())
        .isEqualTo(
            MeshTestSupport.modelOf(greenWith()).at(0, 0).stream()
                .map(prop -> prop.mesh().vertexCount())
                .toList());
  }

  @Test
  void eachPortalPairHasItsColourAndAWayOutHasNoSwirl() {
    PortalPair both = new PortalPair("A", new Point(1, 1), new Point(7, 1));
    PortalPair one =
        new PortalPair(
            "B", new Point(1, 7), MIDDLE, true, Dials.NONE.with(PortalPairDials.EXIT, 90));
    Hole hole = greenWith(both, one);
    List<MeasuredTriangle> glow = trianglesOf(hole, "shade-and-glow");

    assertThat(coloursOf(partOf(hole, "shade-and-glow").mesh()))
        .contains(FixedMeshColours.glowOf(both, hole), FixedMeshColours.glowOf(one, hole));
    assertThat(FixedMeshColours.glowOf(both, hole))
        .isNotEqualTo(FixedMeshColours.glowOf(one, hole));
    assertThat(MeshTestSupport.modelOf(hole).parts())
        .filteredOn(part -> part.name().startsWith("portal"))
        .extracting(part -> part.at(0).pose().position().onMap())
        .containsExactly(both.at(), both.to(), one.at());
    assertThat(distance(glow, new Vector3(4.9, 1, 4), DOWN)).as("the arrow").isLessThan(1);
    assertThat(distance(glow, new Vector3(3.1, 1, 4), DOWN)).isInfinite();
  }

  @Test
  void twoDozenDevicesOnALargeHoleShareAFewMeshes() {
    List<Device> devices = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      for (DeviceKind kind : EnumSet.range(DeviceKind.BUMPER, DeviceKind.MAGNET)) {
        Gadget gadget = kind.at(new Point(4 + 7 * kind.ordinal(), 5 + 10 * i));
        devices.add(kind.turns() ? gadget.with(DirectedGadgetDials.ANGLE, 70 * i) : gadget);
      }
      devices.add(new PortalPair("P" + i, new Point(i, 1), new Point(i, 40)));
      devices.add(new Gate(new Point(9, 10 * i), 1.5, 1, 1 + i, 0, 0));
    }
    Hole hole = holeOf((".#~zO^_.".repeat(6) + " ").repeat(48)).withDevices(devices);

    assertThat(MeshTestSupport.modelOf(hole).at(0, 0).stream().map(PosedMesh::mesh).distinct())
        .hasSizeLessThan(20);
  }

  @ParameterizedTest
  @EnumSource(DeviceKind.class)
  void anyDialsGiveSoundTrianglesUnderUniqueNames(DeviceKind kind) {
    Random random = new Random(5);
    for (int round = 0; round < 12; round++) {
      Gadget gadget = kind.at(MIDDLE);
      for (Dial dial : kind.dials()) {
        gadget =
            gadget.with(
                dial,
                List.of(dial.least(), dial.standard(), dial.greatest()).get(random.nextInt(3)));
      }
      Hole hole = holeOf("... ...", gadget, gadget, new Bank(MIDDLE, MIDDLE));
      HoleModel model =
          MeshTestSupport.modelOf(round % 2 == 0 ? hole : hole.withPhysics(PhysicsProfile.REAL));

      assertThat(model.parts()).extracting(ModelPart::name).doesNotHaveDuplicates();
      assertThat(model.at(1, 0).stream().flatMap(prop -> MeasuredTriangle.of(prop).stream()))
          .as("%s", gadget)
          .allMatch(triangle -> triangle.winding().unit().dot(triangle.normal()) > 0.9);
    }
  }
}
