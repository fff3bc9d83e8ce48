package dev.puttsmith.mesh;

import static dev.puttsmith.mesh.MeshTestSupport.cornersOf;
import static dev.puttsmith.mesh.MeshTestSupport.distance;
import static dev.puttsmith.mesh.MeshTestSupport.holeOf;
import static dev.puttsmith.mesh.MeshTestSupport.partOf;
import static dev.puttsmith.mesh.MeshTestSupport.trianglesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Gate;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.PhysicsScene;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Wall;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class HoleModelTest {
  private static final Vector3 DOWN = new Vector3(0, -1, 0);
  private static final Hole EVERYTHING =
      holeOf(
              """
              __.H..._
              .._..#..
              ._.z~~.O
              .^.>.v.<
              P.p.Q.q.
              ...S...#
              F7....JL
              LJ_L.J_7
              """)
          .withDevices(List.of(new Gate(new Point(4, 4), 1.3, 1.6, 1.6, 0.8, 30)));

  static Stream<Hole> toyAndReal() {
    return Stream.of(EVERYTHING, EVERYTHING.withPhysics(PhysicsProfile.REAL).withTileMetres(0.6));
  }

  @ParameterizedTest
  @MethodSource("toyAndReal")
  void railsAndBlocksAreWhereTheBallMeetsThem(Hole hole) {
    List<MeasuredTriangle> course = trianglesOf(hole, "course");
    List<Wall> walls =
        hole.scene().layout().walls().stream()
            .filter(wall -> wall.kind() != Wall.Kind.RAMP)
            .toList();
    double gap = 0.1 * hole.scale();

    assertThat(walls)
        .extracting(Wall::kind)
        .contains(Wall.Kind.RAIL, Wall.Kind.BLOCK, Wall.Kind.BANK);
    for (Wall wall : walls) {
      Vector3 front = Vector3.of(wall.face().normal(), 0);
      Vector3 middle =
          Vector3.of(wall.face().from(), 0).towards(Vector3.of(wall.face().to(), 0), 0.43);
      Vector3 before = middle.plus(front.times(gap));
      if (hole.scene().onCourse(before.onMap())) {
        assertThat(distance(course, before.raised(0.78 * wall.top()), front.times(-1)))
            .as("%s", wall)
            .isCloseTo(gap, within(1e-5));
        Vector3 above = middle.minus(front.times(0.06 * hole.scale())).raised(5);
        assertThat(5 - distance(course, above, DOWN)).isCloseTo(wall.top(), within(0.02));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("toyAndReal")
  void theGroundIsAsHighAsTheBallFindsIt(Hole hole) {
    List<MeasuredTriangle> course = trianglesOf(hole, "course");
    PhysicsScene scene = hole.scene();
    Random random = new Random(7);
    for (int probe = 0; probe < 600; probe++) {
      Point place =
          hole.toScene(new Point(random.nextDouble(-0.5, 7.5), random.nextDouble(-0.5, 7.5)));
      boolean inCup =
          place.distanceTo(scene.layout().cup()) < hole.physics().get(PhysicsConstant.CUP_RADIUS);
      if (scene.onCourse(place) && !inCup) {
        assertThat(5 - distance(course, Vector3.of(place, 5), DOWN))
            .as("%s", place)
            .isCloseTo(scene.heightAt(place), within(0.005));
      }
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {0.054, 0.3, 0.9})
  void theCupIsAHoleOfItsRadiusEvenWhenWiderThanATile(double radius) {
    Hole hole =
        holeOf("... .H. ... .S.")
            .withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.CUP_RADIUS, radius));
    List<MeasuredTriangle> course = trianglesOf(hole, "course");
    for (int degrees = 0; degrees < 360; degrees += 25) {
      Vector3 above = new Vector3(1, 1, 1);
      Vector3 spoke = MeshOutline.spoke(degrees).times(radius);

      assertThat(distance(course, above.plus(spoke.times(0.97)), DOWN)).isGreaterThan(1.3);
      assertThat(distance(course, above.plus(spoke.times(1.25)), DOWN)).isCloseTo(1, within(0.005));
    }
  }

  @Test
  void waterIsSunken() {
    assertThat(trianglesOf(EVERYTHING, "water"))
        .hasSize(4)
        .allSatisfy(triangle -> assertThat(triangle.a().y()).isBetween(-0.3, -0.1));
  }

  @ParameterizedTest
  @MethodSource("toyAndReal")
  void aBumperHasItsRadiusAndHeight(Hole hole) {
    Point centre = hole.centreOf(new Cell(7, 2));
    List<Vector3> corners = cornersOf(trianglesOf(hole, "bumpers"));

    assertThat(
            corners.stream()
                .mapToDouble(corner -> corner.onMap().distanceTo(centre))
                .max()
                .orElseThrow())
        .isCloseTo(hole.physics().get(PhysicsConstant.BUMPER_RADIUS), within(1e-5));
    assertThat(corners.stream().mapToDouble(Vector3::y).max().orElseThrow())
        .isCloseTo(hole.physics().get(PhysicsConstant.BUMPER_HEIGHT), within(1e-5));
  }

  @ParameterizedTest
  @MethodSource("toyAndReal")
  void aGateIsWhereThePhysicsHasItAtAnyTime(Hole hole) {
    GateFixture gateFixture = (GateFixture) hole.devices().get(0).fixturesOn(hole).get(0);
    Vector3 axis = Vector3.of(gateFixture.axis(), 0);
    for (double time = 0; time < 4; time += 0.7) {
      List<MeasuredTriangle> bar = MeasuredTriangle.of(partOf(hole, "gate-1").at(time));
      Vector3 centre = Vector3.of(gateFixture.centreAt(time), gateFixture.top() / 3);

      assertThat(distance(bar, centre.minus(axis.times(3)), axis))
          .isCloseTo(3 - gateFixture.length() / 2, within(1e-5));
    }
  }

  @Test
  void aLargeHoleHasNoMorePartsThanASmallOne() {
    Hole large = holeOf("SH " + (".#~zO^_.".repeat(6) + " ").repeat(47));

    assertThat(MeshTestSupport.modelOf(large).parts())
        .extracting(ModelPart::name)
        .containsExactly(
            "bumpers",
            "course",
            "water",
            "shade-and-glow",
            "decoration-1-sails",
            "decoration-3-pennant",
            "garden",
            "clouds");
  }

  @Test
  void anyMapGivesSoundTrianglesUnderUniqueNames() {
    Random random = new Random(3);
    String glyphs = "...SH#~zO^v<>PpQqF7JL__?";
    for (int round = 0; round < 25; round++) {
      List<String> rows = new ArrayList<>();
      for (int row = random.nextInt(6); row > 0; row--) {
        rows.add(
            random
                .ints(random.nextInt(7), 0, glyphs.length())
                .mapToObj(index -> glyphs.substring(index, index + 1))
                .collect(Collectors.joining()));
      }
      HoleModel model = MeshTestSupport.modelOf(Hole.of("Any", new TileMap(rows)));

      assertThat(Stream.concat(model.parts().stream(), model.flags().stream()).map(ModelPart::name))
          .doesNotHaveDuplicates();
      assertThat(model.at(1, 0).stream().flatMap(prop -> MeasuredTriangle.of(prop).stream()))
          .as("%s", rows)
          .allMatch(triangle -> triangle.winding().unit().dot(triangle.normal()) > 0.99);
    }
  }
}
