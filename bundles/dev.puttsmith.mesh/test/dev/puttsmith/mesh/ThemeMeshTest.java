package dev.puttsmith.mesh;

import static dev.puttsmith.mesh.MeshTestSupport.coloursOf;
import static dev.puttsmith.mesh.MeshTestSupport.cornersOf;
import static dev.puttsmith.mesh.MeshTestSupport.greenWith;
import static dev.puttsmith.mesh.MeshTestSupport.holeOf;
import static dev.puttsmith.mesh.MeshTestSupport.partOf;
import static dev.puttsmith.mesh.MeshTestSupport.trianglesOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DecorationDials;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.themes.Decoration;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.game.themes.ThemeColour;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ThemeMeshTest {
  private static final Art PICTURE = new Art(Art.Kind.PICTURE, "a.png", 1.5);
  private static final Art MODEL = new Art(Art.Kind.MODEL, "a.glb", 2);

  @ParameterizedTest
  @EnumSource(
      names = {"CARD", "ACCENT"},
      mode = EnumSource.Mode.EXCLUDE)
  void eachPaintIsSeenInPlaceOfTheToyLooks(ThemeColour paint) {
    Hole hole = holeOf("H.~z S.~z");
    Hole painted = hole.withTheme(new Theme("T", "", Map.of(paint, 0x102080), List.of(), Map.of()));
    Predicate<Colour> chosen =
        colour -> Math.abs(colour.blue() - 0.5) < 0.02 && Math.abs(colour.green() - 0.125) < 0.01;

    assertThat(seenOn(hole)).noneMatch(chosen);
    assertThat(seenOn(painted)).anyMatch(chosen);
  }

  @Test
  void aDecorationStandsAtItsBearingAndDistanceOnALawnThatHoldsIt() {
    Hole hole = greenWith().withTheme(decorated(Decoration.Kind.FLAG, 90, 12));
    Vector3 flag = partOf(hole, "decoration-1-pennant").at(0).pose().position();

    assertThat(flag.x()).isCloseTo(8.5 + 0.26 + 12, within(0.13));
    assertThat(flag.z()).isCloseTo(4, within(1e-6));
    assertThat(MeshTestSupport.modelOf(hole).garden().greatest().x()).isGreaterThan(flag.x() + 0.5);
    assertThat(MeshTestSupport.modelOf(hole).parts())
        .noneMatch(part -> part.name().contains("sails"));
  }

  @ParameterizedTest
  @EnumSource(Decoration.Kind.class)
  void theGardenFillsTheVoidButKeepsOffTheCourse(Decoration.Kind kind) {
    String arm = "...." + "_".repeat(16) + " ";
    Hole hole = holeOf(arm.repeat(16) + (".".repeat(20) + " ").repeat(4));

    for (int bearing = 0; bearing < 360; bearing += 45) {
      List<Cell> overgrown =
          cornersOf(trianglesOf(hole.withTheme(decorated(kind, bearing, 0)), "garden")).stream()
              .filter(corner -> corner.y() > -0.44)
              .map(corner -> Cell.at(corner.x(), corner.z()))
              .distinct()
              .toList();

      assertThat(overgrown)
          .anyMatch(hole.map()::contains)
          .allMatch(cell -> hole.map().tileAt(cell) == Tile.VOID);
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0xeef4ff, 0xe8d9a0, 0x888888})
  void treesOnSnowSandOrStoneAreStillGreen(int lawn) {
    Colour leaves =
        new ThemeMeshColours(
                new Theme("T", "", Map.of(ThemeColour.LAWN, lawn), List.of(), Map.of()))
            .leaves();

    assertThat(leaves.green()).isGreaterThan(leaves.red()).isGreaterThan(leaves.blue());
  }

  @Test
  void theCameraIsNotAskedToShowVoid() {
    BoundingBox course = MeshTestSupport.modelOf(holeOf("______ __.S__ __H.__ ______")).course();

    assertThat(course.centre().x()).isEqualTo(2.5);
    assertThat(course.size().x()).isLessThan(3);
  }

  @Test
  void ownTilesHaveTheirColours() {
    Hole hole =
        tiled("ab", own('a', Tile.GREEN, Optional.empty()), own('b', Tile.WATER, Optional.empty()));

    assertThat(coloursOf(partOf(hole, "course").mesh())).contains(Colour.of(0xbfe9ff));
    assertThat(coloursOf(partOf(hole, "water").mesh())).containsExactly(Colour.of(0xbfe9ff));
  }

  @Test
  void aTilesPictureLiesOnEachOfItsCellsAndReplacesNothing() {
    Hole hole = tiled("a.a", own('a', Tile.GREEN, Optional.of(PICTURE)));
    List<Mesh> meshes = standingIn(hole);
    ArtPlaceholder placeholder = meshes.get(0).placeholder().orElseThrow();

    assertThat(meshes).extracting(Mesh::vertexCount).containsExactly(0);
    assertThat(placeholder.upright()).isFalse();
    assertThat(placeholder.places())
        .extracting(place -> place.position().x())
        .containsExactly(0.0, 2.0);
    assertThat(placeholder.places()).extracting(Pose::scale).containsOnly(1.5);
  }

  @Test
  void aModelReplacesABlockWhichIsKeptForWhenItCannotBeRead() {
    Hole hole = tiled("a", own('a', Tile.BLOCK, Optional.of(MODEL)));

    assertThat(cornersOf(trianglesOf(hole, "course"))).allMatch(corner -> corner.y() < 0.5);
    assertThat(cornersOf(trianglesOf(hole, "art-1-course"))).anyMatch(corner -> corner.y() > 0.5);
    assertThat(partOf(hole, "art-1-course").mesh().placeholder().map(ArtPlaceholder::art))
        .hasValue(MODEL);
  }

  @ParameterizedTest
  @EnumSource(DeviceKind.class)
  void aDevicesArtStandsOnceWhereTheDeviceIs(DeviceKind kind) {
    Hole hole = greenWith(kind.at(new Point(3, 5), Dials.NONE, Optional.of(MODEL)));
    List<Point> places = new ArrayList<>();
    for (PosedMesh prop : MeshTestSupport.modelOf(hole).at(0.7, 0)) {
      for (Pose place : prop.mesh().placeholder().map(ArtPlaceholder::places).orElse(List.of())) {
        places.add(prop.pose().carrying(place).position().onMap());
      }
    }

    assertThat(places).singleElement().matches(place -> place.distanceTo(new Point(3, 5)) < 1e-9);
    assertThat(standingIn(hole).stream().anyMatch(mesh -> mesh.vertexCount() > 0))
        .as("ours, to fall back on, unless it is a part of the ground")
        .isEqualTo(kind != DeviceKind.CUP && kind != DeviceKind.MOUND);
  }

  private static List<Colour> seenOn(Hole hole) {
    HoleModel model = MeshTestSupport.modelOf(hole);
    List<PosedMesh> props = new ArrayList<>(model.at(0, 0));
    props.addAll(model.ball().lying(hole.scene(), new Point(0, 1), Rotation.NONE));
    List<Colour> colours = new ArrayList<>(List.of(model.sky(), model.haze()));
    props.forEach(prop -> colours.addAll(coloursOf(prop.mesh())));
    return colours;
  }

  private static List<Mesh> standingIn(Hole hole) {
    return MeshTestSupport.modelOf(hole).at(0, 0).stream()
        .map(PosedMesh::mesh)
        .filter(mesh -> mesh.placeholder().isPresent())
        .toList();
  }

  private static Theme decorated(Decoration.Kind kind, double bearing, double distance) {
    Dials dials =
        Dials.NONE.with(DecorationDials.ANGLE, bearing).with(DecorationDials.DISTANCE, distance);
    return new Theme(
        "T", "", Map.of(), List.of(new Decoration(kind, dials, Optional.empty())), Map.of());
  }

  private static OwnTile own(char glyph, Tile like, Optional<Art> art) {
    return new OwnTile("Own", "Own", glyph, like, OptionalInt.of(0xbfe9ff), Dials.NONE, art);
  }

  private static Hole tiled(String rows, OwnTile... tiles) {
    return Hole.of("Test", TileMap.of(rows).withOwnTiles(List.of(tiles)));
  }
}
