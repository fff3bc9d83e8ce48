package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.PinwheelDials;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.WindmillDials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.LaneEdge;
import dev.puttsmith.game.lanes.LaneFinish;
import dev.puttsmith.game.lanes.LaneSlab;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.PinwheelFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Shot;
import dev.puttsmith.physics.ShotOutcome;
import dev.puttsmith.physics.ShotResult;
import dev.puttsmith.physics.WindmillFixture;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is seen of lanes and slopes is what the ball meets. */
class LaneModelTest {
  private static final Vector3 DOWN = Vector3.UP.times(-1);

  @ParameterizedTest
  @EnumSource(SectionKind.class)
  void theGroundIsWhereTheBallRolls(SectionKind kind) {
    Hole hole = laneWith(kind);
    List<MeasuredTriangle> course = trianglesOf(hole, "course");

    assertThat(hole.fairway().slabs())
        .filteredOn(
            slab -> slab.finish() != LaneFinish.NET && slab.section() == 1 && slab.area() > 0.002)
        .isNotEmpty()
        .allSatisfy(
            slab -> {
              Vector3 above = middleOf(slab).raised(0.01);
              assertThat(MeshTestSupport.distance(course, above, DOWN))
                  .isCloseTo(0.01, within(1e-4));
            });
  }

  @Test
  void aRailHasItsFaceOnTheEdgeAndItsTopAtItsHeight() {
    Hole hole = laneWith(SectionKind.SPIRAL);
    List<MeasuredTriangle> course = trianglesOf(hole, "course");

    assertThat(hole.fairway().edges())
        .filteredOn(edge -> edge.section() == 1)
        .isNotEmpty()
        .allSatisfy(
            edge -> {
              Vector3 inwards = Vector3.of(edge.face().normal(), 0);
              Vector3 foot =
                  Vector3.of(edge.face().from(), edge.fromHeight())
                      .towards(Vector3.of(edge.face().to(), edge.toHeight()), 0.45);
              Vector3 ball = foot.plus(inwards.times(0.02)).raised(0.03);
              Vector3 overRail = foot.minus(inwards.times(LaneEdge.THICKNESS / 2)).raised(0.11);
              assertThat(MeshTestSupport.distance(course, ball, inwards.times(-1)))
                  .isCloseTo(0.02, within(1e-4));
              assertThat(MeshTestSupport.distance(course, overRail, DOWN))
                  .isCloseTo(0.01, within(2e-3));
            });
  }

  @Test
  void cupFlagAndGhostAreAtTheHeightOfTheGreen() {
    Hole hole = laneWith(SectionKind.STRAIGHT);
    PhysicsScene scene = hole.scene();
    Vector3 cup = Vector3.of(hole.fairway().cup().orElseThrow());
    ShotResult putt = scene.play(new Shot(cup.onMap().plus(0, 0.3), 0, 0.9, 0));
    ShotAnimation animation = new ShotAnimation(hole, scene, putt, Rotation.NONE);

    assertThat(cup.y()).isNegative();
    assertThat(HoleModel.alone(hole).flags().get(0).at(0).pose().position().minus(cup).length())
        .isLessThan(1e-9);
    assertThat(MeshTestSupport.distance(trianglesOf(hole, "course"), cup.raised(0.01), DOWN))
        .isBetween(0.1, 0.2);
    assertThat(putt.outcome()).isEqualTo(ShotOutcome.HOLED);
    assertThat(
            MeshTestSupport.cornersOf(
                MeasuredTriangle.of(AimGuideMeshes.ghost(putt, 0.02, 0.02, 1))))
        .allMatch(corner -> Math.abs(corner.y() - cup.y()) < 0.05);
    assertThat(animation.at(animation.seconds()).get(0).pose().position().y())
        .isBetween(cup.y() - 0.15, cup.y());
  }

  @Test
  void theRingRoundARealBallLiesAboveTheTeesMat() {
    Hole hole = laneWith(SectionKind.STRAIGHT);
    PhysicsScene scene = hole.scene();
    List<MeasuredTriangle> course = trianglesOf(hole, "course");

    PosedMesh ring =
        AimGuideMeshes.ring(
            scene, scene.layout().tee(), scene.profile().get(PhysicsConstant.BALL_RADIUS), 0);

    assertThat(MeshTestSupport.cornersOf(MeasuredTriangle.of(ring)))
        .isNotEmpty()
        .allSatisfy(
            corner ->
                assertThat(MeshTestSupport.distance(course, corner.raised(0.1), DOWN))
                    .isBetween(0.101, 0.11));
  }

  @Test
  void sailsHideTheDoorWhileItIsShut() {
    Gadget windmill =
        DeviceKind.WINDMILL
            .at(new Point(0, -1.5))
            .with(WindmillDials.OPENING, 0.15)
            .with(WindmillDials.WIDTH, 1.2)
            .with(WindmillDials.HEIGHT, 1.5);
    Hole hole = laneWith(SectionKind.STRAIGHT).withDevices(List.of(windmill));
    WindmillFixture windmillFixture = (WindmillFixture) windmill.fixtureOn(hole);
    ModelPart sails = partOf(hole, "windmill-1-blades");
    Vector3 ball = new Vector3(0, 0.05, -0.5);

    for (double time : new double[] {0, 0.15, 0.45, 0.75, 1.05, 1.35}) {
      double distance =
          MeshTestSupport.distance(
              MeasuredTriangle.of(sails.at(time)), ball, Vector3.NEAR.times(-1));
      assertThat(distance < 1).as("at %s s", time).isEqualTo(windmillFixture.blockedAt(time));
    }
  }

  @Test
  void aPinwheelTurnsWithItsFixture() {
    Gadget pinwheel = DeviceKind.PINWHEEL.at(new Point(0, -2.6)).with(PinwheelDials.PERIOD, -3);
    Hole hole = laneWith(SectionKind.STRAIGHT).withDevices(List.of(pinwheel));
    PinwheelFixture pinwheelFixture = (PinwheelFixture) pinwheel.fixtureOn(hole);
    Vector3 tip =
        partOf(hole, "pinwheel-1-arms")
            .at(0.4)
            .pose()
            .apply(new Vector3(0, 0, -pinwheelFixture.reach()));

    assertThat(tip.minus(Vector3.of(pinwheelFixture.armAt(0, 0.4).to(), -0.1)).length())
        .isLessThan(1e-6);
  }

  @Test
  void tilesAndDevicesLieOnTheirSlope() {
    Slope slope =
        new Slope(
            new Cell(0, 0),
            new Cell(2, 2),
            Dials.NONE.with(SlopeDials.LEVEL, -1).with(Section.RISE, 0.6));
    Hole hole =
        MeshTestSupport.holeOf("H.. ... ... ..S", new Gate(new Point(1, 1), 1, 0.5, 1, 0, 0))
            .withLand(new Land(List.of(), List.of(slope), List.of()));
    List<MeasuredTriangle> course = trianglesOf(hole, "course");

    assertThat(MeshTestSupport.distance(course, new Vector3(1.2, 0, 1.25), DOWN))
        .isCloseTo(0.75, within(1e-5));
    assertThat(MeshTestSupport.distance(course, new Vector3(1.2, -0.5, 2), Vector3.NEAR))
        .as("the step")
        .isCloseTo(0.5, within(1e-5));
    assertThat(partOf(hole, "gate-1").at(0).pose().position().y()).isCloseTo(-0.7, within(1e-9));
  }

  /** A metre of straight, the section with a drop of 0.1 if it can have one, and a green. */
  private static Hole laneWith(SectionKind kind) {
    Section section =
        kind == SectionKind.LOOP
            ? Section.of(kind)
            : Section.of(kind).with(Section.DROP, kind == SectionKind.SPIRAL ? 0.5 : 0.1);
    Lane lane =
        new Lane(
            "",
            new Point(0, 0),
            Dials.NONE,
            List.of(Section.of(SectionKind.STRAIGHT), section, Section.of(SectionKind.GREEN)));
    return Hole.of("Test", TileMap.of(""))
        .withPhysics(PhysicsProfile.REAL)
        .withLand(new Land(List.of(lane), List.of(), List.of()));
  }

  private static Vector3 middleOf(LaneSlab slab) {
    Vector3 sum = Vector3.ZERO;
    for (Point corner : slab.outline()) {
      sum = sum.plus(Vector3.of(corner, slab.plane().heightAt(corner)));
    }
    return sum.times(1.0 / slab.outline().size());
  }

  private static ModelPart partOf(Hole hole, String name) {
    return HoleModel.alone(hole).parts().stream()
        .filter(part -> part.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private static List<MeasuredTriangle> trianglesOf(Hole hole, String name) {
    return MeasuredTriangle.of(partOf(hole, name).at(0));
  }
}
