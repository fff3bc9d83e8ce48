package dev.puttsmith.exchange.gltf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonObject;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Game;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.GroundPlane;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.GateFixture;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.WindmillFixture;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class GltfExportTest {
  private static final Hole SHORT = Hole.of("Short", TileMap.of("H\n.\n.\nS")).withTileMetres(0.5);

  private static byte[] export(Course course) throws IOException {
    return new GltfExport().pack(Game.of(course)).files().get("course.glb");
  }

  private static Course courseOf(Hole... holes) {
    return new Course("Course", "Course", List.of(holes));
  }

  private static ParsedGlb moving(PartMotion motion) throws IOException {
    return modelOf(List.of(GltfNode.named("part").withMotion(motion)));
  }

  private static ParsedGlb modelOf(List<GltfNode> roots) throws IOException {
    return ParsedGlb.of(GltfModelAssembler.glbOf("Test", roots, new GltfArtCache()));
  }

  private static void assertNear(Vector3 actual, Vector3 expected, double room) {
    assertThat(actual.minus(expected).length()).as("%s from %s", actual, expected).isLessThan(room);
  }

  @Test
  void teeAndCupAreInMetresWhereTheSitePlacesThem() throws IOException {
    HolePlacement placement =
        new HolePlacement(
            "Short",
            new Point(4, 3),
            Dials.NONE.with(HolePlacementDials.HEADING, 90).with(HolePlacementDials.LEVEL, -0.5));
    Site site = new Site(Dials.NONE, List.of(placement), List.of());
    ParsedGlb model =
        ParsedGlb.of(export(new Course("C", "C", List.of(SHORT), Optional.of(site), Dials.NONE)));

    assertNear(model.poseOf("Short-cup", 0).position(), new Vector3(4, -0.5, 3), 1e-6);
    assertNear(model.poseOf("Short-tee", 0).position(), new Vector3(2.5, -0.5, 3), 1e-6);
    assertNear(model.poseOf("Short-flag-1", 0).position(), new Vector3(4, -0.5, 3), 1e-6);
    assertThat(model.poseOf("Short-flag-1", 0).scale()).isEqualTo(0.5);
    assertThat(model.node("Short-tee").has("mesh")).isFalse();
  }

  @Test
  void holesWithoutASiteStandApartAndEachCameraSeesItsOwn() throws IOException {
    ParsedGlb model = ParsedGlb.of(export(courseOf(SHORT, SHORT.withName("Other"))));

    assertThat(model.names()).doesNotHaveDuplicates().contains("camera-top", "camera-eye-level");
    Vector3 gap = model.poseOf("Short", 0).position().minus(model.poseOf("Other", 0).position());
    assertThat(gap.length()).isGreaterThan(1);
    for (String mark : List.of("Short-tee", "Short-cup", "Other-tee", "Other-cup")) {
      assertSees(model, "camera-perspective", mark);
      assertSees(model, mark.replaceFirst("-.*", "-camera"), mark);
    }
  }

  @Test
  void aHolesCameraGoesRoundATree() throws IOException {
    ParsedGlb open = onSiteWith(List.of());
    Vector3 eye = open.poseOf("Short-camera", 0).position();
    Point between = open.poseOf("Short-cup", 0).position().towards(eye, 0.6).onMap();
    ParsedGlb wooded = onSiteWith(List.of(Feature.of(FeatureKind.TREE, List.of(between))));

    assertThat(wooded.poseOf("Short-camera", 0).position().minus(eye).length()).isGreaterThan(1);
  }

  /** DejaVu, which comes with Java's font library on Linux, has Hebrew; so do Windows and macOS. */
  @Test
  void aSignInAnotherScriptIsDrawnTheSameEachTime() throws IOException {
    ParsedGlb sign = onSiteWith(signSaying("שלום"));

    assertThat(sign.binary().capacity())
        .isGreaterThan(onSiteWith(signSaying("")).binary().capacity() + 5000);
    assertThat(sign.binary())
        .isEqualTo(onSiteWith(signSaying("שלום")).binary())
        .isNotEqualTo(onSiteWith(signSaying("םולש")).binary());
  }

  @Test
  void aSignThatNoFontCanDrawIsRefusedByName() {
    String unassigned = Character.toString(0x50000);

    assertThatThrownBy(() -> onSiteWith(signSaying("Hole " + unassigned)))
        .hasMessageContainingAll("No font", "U+50000", "the sign \"Hole ");
  }

  private static List<Feature> signSaying(String text) {
    return List.of(new Feature(FeatureKind.SIGN, "", text, List.of(new Point(2, 2)), Dials.NONE));
  }

  private static ParsedGlb onSiteWith(List<Feature> features) throws IOException {
    Site site =
        new Site(
            Dials.NONE, List.of(new HolePlacement("Short", new Point(7, 3), Dials.NONE)), features);
    return ParsedGlb.of(
        export(new Course("C", "C", List.of(SHORT), Optional.of(site), Dials.NONE)));
  }

  private static void assertSees(ParsedGlb model, String camera, String mark) {
    Pose eye = model.poseOf(camera, 0);
    Vector3 way = model.poseOf(mark, 0).position().minus(eye.position());
    JsonObject lens = model.all("cameras").get(model.node(camera).get("camera").getAsInt());
    double opening = lens.getAsJsonObject("perspective").get("yfov").getAsDouble();
    double reach = -way.dot(eye.rotation().apply(Vector3.NEAR)) * Math.tan(opening / 2);
    assertThat(Math.abs(way.dot(eye.rotation().apply(Vector3.UP)))).isLessThan(reach);
    assertThat(Math.abs(way.dot(eye.rotation().apply(Vector3.RIGHT)))).isLessThan(reach * 16 / 9);
  }

  @Test
  void sailsKeepTheirTimeThroughTheWholeLoop() throws IOException {
    PartMotion sails =
        new PartMotion.Spin(Pose.at(Vector3.UP), Vector3.NEAR, time -> 90 * time + 20);
    ParsedGlb model = moving(sails);

    for (double time = 0; time <= 60; time += 0.75) {
      assertNear(
          model.poseOf("part", time).apply(Vector3.RIGHT),
          sails.poseAt(time).apply(Vector3.RIGHT),
          0.01);
    }
  }

  @Test
  void partsWhosePeriodsHaveNoCommonMultipleEachKeepTheirOwnTime() throws IOException {
    Map<String, PartMotion> parts =
        Map.of(
            "gate", slide(1.6, 0.8),
            "quick", slide(50, 0),
            "slow", slide(2 * Math.PI / 25, 2),
            "slower", slide(0.01, 0),
            "sails", new PartMotion.Spin(Pose.ORIGIN, Vector3.NEAR, time -> 20 - 360 * time / 7));
    List<GltfNode> nodes = new ArrayList<>();
    parts.forEach((name, motion) -> nodes.add(GltfNode.named(name).withMotion(motion)));
    ParsedGlb model = modelOf(nodes);

    for (double time = 0; time <= 60; time += 1.37) {
      for (String name : parts.keySet()) {
        assertNear(
            model.poseOf(name, time).apply(Vector3.RIGHT),
            parts.get(name).poseAt(time).apply(Vector3.RIGHT),
            0.01);
      }
    }
    assertThat(model.node("slow").getAsJsonObject("extras").get("period").getAsDouble())
        .isCloseTo(25, within(1e-9));
  }

  private static PartMotion slide(double speed, double phase) {
    return new PartMotion.Slide(
        new GateFixture(new Point(0, 0), 0, 1, 0.25, 0.4, 1.6, speed, phase), GroundPlane.GROUND);
  }

  @Test
  void aDoorIsShutWhenThePhysicsHasItShut() throws IOException {
    WindmillFixture windmillFixture =
        new WindmillFixture(new Point(0, 0), 0, 3, 1, 2, 1, 4, 7, 0, 0.5);
    ParsedGlb model = moving(new PartMotion.WhileShut(Pose.ORIGIN, windmillFixture));

    for (double time = 0.005; time <= 60; time += 0.25) {
      assertThat(model.poseOf("part", time).scale())
          .isCloseTo(windmillFixture.blockedAt(time) ? 1 : 0, within(0.001));
    }
  }

  @Test
  void theAnimationEndsWhereItsPartsAreBackAtTheirStart() throws IOException {
    ParsedGlb model =
        modelOf(
            List.of(
                GltfNode.named("one").withMotion(slide(2 * Math.PI / 25, 1)),
                GltfNode.named("other").withMotion(slide(2 * Math.PI / 4, 1))));

    assertThat(model.all("accessors"))
        .filteredOn(accessor -> accessor.get("type").getAsString().equals("SCALAR"))
        .extracting(times -> times.get("max").getAsDouble())
        .containsExactly(100.0, 100.0);
  }

  @Test
  void whatStandsStillHasNoAnimation() throws IOException {
    assertThat(moving(new PartMotion.Sway(Pose.ORIGIN, 0.5, 0)).json().has("animations")).isFalse();
    assertThat(moving(new PartMotion.Sway(Pose.ORIGIN, 0, 1)).json().has("animations")).isFalse();
  }

  @Test
  void aPieceTakesExtraNodesAndSharesTheirMeshes() throws IOException {
    Hole piece = Hole.of("Piece", TileMap.of("..\n.."));
    Mesh mesh = HoleModel.alone(piece).parts().get(0).mesh();
    List<GltfNode> extras =
        List.of(GltfNode.named("one").withMesh(mesh), GltfNode.named("two").withMesh(mesh));
    ParsedGlb model =
        modelOf(List.of(GltfHoleNodes.of(piece, HoleModel.alone(piece)).withChildren(extras)));

    assertThat(model.names()).contains("Piece-course").doesNotContain("Piece-tee", "Piece-garden");
    assertThat(model.node("one").get("mesh")).isNotNull().isEqualTo(model.node("two").get("mesh"));
  }

  @Test
  void theSameCourseGivesTheSameBytes() throws IOException {
    assertThat(export(courseOf(SHORT))).isEqualTo(export(courseOf(SHORT)));
  }

  @Test
  void aCourseWithoutHolesIsRefused() {
    assertThatThrownBy(() -> export(courseOf())).hasMessageContaining("at least one hole");
  }
}
