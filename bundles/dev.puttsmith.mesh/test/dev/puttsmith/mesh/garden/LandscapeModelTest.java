package dev.puttsmith.mesh.garden;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Cell;
import dev.puttsmith.game.Course;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.HolePlacementDials;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.SiteDials;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.sites.Feature;
import dev.puttsmith.game.sites.FeatureKind;
import dev.puttsmith.game.sites.HolePlacement;
import dev.puttsmith.game.sites.Site;
import dev.puttsmith.mesh.BarTypeface;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

class LandscapeModelTest {
  private static final Hole MAP =
      Hole.of("Map", TileMap.of("H . S")).withPhysics(PhysicsProfile.REAL).withTileMetres(0.5);
  private static final List<Point> LINE = List.of(new Point(3, 0), new Point(5, 2));

  @Test
  @Tag("full")
  void everyStyleOfEveryKindHasALookOfItsOwn() {
    Set<Integer> looks = new HashSet<>(List.of(fingerprint(with())));
    // What a surveyor measures is not built.
    for (FeatureKind kind :
        EnumSet.complementOf(EnumSet.of(FeatureKind.BOUNDARY, FeatureKind.SPOT))) {
      for (String style : kind.styles().isEmpty() ? List.of("") : kind.styles()) {
        LandscapeModel landscape = with(Feature.of(kind, LINE).withStyle(style));

        assertThat(looks.add(fingerprint(landscape))).as(kind + " " + style).isTrue();
        assertSound(landscape);
      }
    }
  }

  @Test
  void featuresWhosePointsCoincideAreStillSound() {
    for (int count = 1; count <= 3; count++) {
      List<Point> points = Collections.nCopies(count, new Point(3, 0));

      assertSound(
          with(
              Stream.of(FeatureKind.values())
                  .map(kind -> Feature.of(kind, points))
                  .toArray(Feature[]::new)));
    }
  }

  @Test
  void noPlantAndNoLawnStandsOnAHole() {
    LandscapeModel landscape =
        with(Feature.of(FeatureKind.BED, List.of(new Point(0, 1))).with(Feature.WIDTH, 5));

    assertThat(landscape.groups()).extracting(LandscapeModel.Group::name).contains("lawn", "beds");
    for (LandscapeModel.Group group : landscape.groups()) {
      float[] at = group.parts().get(0).mesh().positions();
      for (int i = 0; i < at.length; i += 3) {
        boolean over = Math.abs(at[i]) < 0.25 && Math.abs(at[i + 2] - 0.5) < 0.75;
        assertThat(over && (group.lawn() || at[i + 1] > 0)).as(group.name()).isFalse();
      }
    }
  }

  @Test
  void eachHoleStandsInItsBerthWithoutAGardenOfItsOwn() {
    Hole toy = MAP.withPhysics(PhysicsProfile.TOY);
    HolePlacement placement =
        new HolePlacement(
            "Map",
            new Point(2, 1),
            Dials.NONE.with(HolePlacementDials.HEADING, 90).with(HolePlacementDials.LEVEL, -1));
    Site site =
        new Site(
            Dials.NONE.with(SiteDials.WIDTH, 3).with(SiteDials.DEPTH, 2),
            List.of(placement),
            List.of());

    SiteModel model =
        SiteModel.of(
            new Course("C", "C", List.of(toy), Optional.of(site), Dials.NONE),
            new BarTypeface(),
            LandscapeModel.Use.OVERVIEW);

    Vector3 tee = model.holes().get(0).pose().apply(Vector3.of(toy.centreOf(new Cell(0, 2)), 0));
    assertThat(tee.minus(new Vector3(1, -1, 1)).length()).isLessThan(1e-9);
    assertThat(model.asOne().parts())
        .extracting(ModelPart::name)
        .doesNotHaveDuplicates()
        .contains("lawn-matte", "Map/course")
        .doesNotContain("Map/garden");
  }

  private static LandscapeModel with(Feature... features) {
    return LandscapeModel.around(
        MAP.withLand(new Land(List.of(), List.of(), List.of(features))), new BarTypeface());
  }

  private static List<Mesh> meshes(LandscapeModel landscape) {
    return landscape.groups().stream()
        .flatMap(group -> group.parts().stream())
        .map(ModelPart::mesh)
        .toList();
  }

  private static int fingerprint(LandscapeModel landscape) {
    return meshes(landscape).stream()
        .map(mesh -> Arrays.hashCode(mesh.colours()))
        .toList()
        .hashCode();
  }

  private static void assertSound(LandscapeModel landscape) {
    for (Mesh mesh : meshes(landscape)) {
      float[] normals = mesh.normals();
      double worst = 0;
      for (int i = 0; i < normals.length; i += 3) {
        double length = new Vector3(normals[i], normals[i + 1], normals[i + 2]).length();
        worst = Math.max(worst, Math.abs(length - 1));
      }
      assertThat(worst).isLessThan(1e-4);
      assertThat(mesh.positions()).doesNotContain(Float.NaN);
    }
  }
}
