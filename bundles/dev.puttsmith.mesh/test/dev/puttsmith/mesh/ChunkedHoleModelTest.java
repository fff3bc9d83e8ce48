package dev.puttsmith.mesh;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.game.Art;
import dev.puttsmith.game.Cell;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.Land;
import dev.puttsmith.game.OwnTile;
import dev.puttsmith.game.SlopeDials;
import dev.puttsmith.game.Tile;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.lanes.Slope;
import dev.puttsmith.physics.PhysicsConstant;
import dev.puttsmith.physics.PhysicsProfile;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ChunkedHoleModelTest {
  private static final String GLYPHS = "..____F7JLF7JL#~zO^PSHx";

  static Stream<Hole> holes() {
    Lane lane =
        new Lane(
            "",
            new Point(15, 18),
            Dials.NONE,
            List.of(Section.of(SectionKind.STRAIGHT), Section.of(SectionKind.GREEN)));
    Slope slope =
        new Slope(
            new Cell(14, 14),
            new Cell(16, 16),
            Dials.NONE.with(SlopeDials.LEVEL, -1).with(Section.RISE, 0.6));
    Art art = new Art(Art.Kind.MODEL, "crate.glb", 1);
    OwnTile crate =
        new OwnTile(
            "Crate", "Crate", 'x', Tile.BLOCK, OptionalInt.empty(), Dials.NONE, Optional.of(art));
    Hole flat =
        green(20)
            .withMap(green(20).map().withOwnTiles(List.of(crate)))
            .withDevices(
                List.of(
                    DeviceKind.FAN.at(new Point(15, 17)), DeviceKind.PICKUP.at(new Point(3, 3))));
    return Stream.of(
        flat,
        flat.withPhysics(PhysicsProfile.TOY.with(PhysicsConstant.CUP_RADIUS, 2)),
        flat.withTileMetres(0.2).withLand(new Land(List.of(lane), List.of(slope), List.of())));
  }

  @ParameterizedTest
  @MethodSource("holes")
  void afterAnyStrokesItHasTheTrianglesOfTheWholeModel(Hole first) {
    Random random = new Random(5);
    Hole hole = first;
    ChunkedHoleModel chunked = modelOf(hole, Optional.empty());
    for (int stroke = 1; stroke <= 60; stroke++) {
      // Around the corner at which four chunks meet.
      Cell cell = new Cell(random.nextInt(13, 19), random.nextInt(13, 19));
      hole = painted(hole, cell, GLYPHS.charAt(random.nextInt(GLYPHS.length())));
      chunked = modelOf(hole, Optional.of(chunked));

      if (stroke % 3 == 0) {
        assertThat(checksumOf(chunked.model()))
            .as("%s", hole.map())
            .isEqualTo(checksumOf(MeshTestSupport.modelOf(hole)));
      }
    }
  }

  @Test
  void aStrokeRebuildsOnlyItsOwnChunk() {
    ChunkedHoleModel before = modelOf(green(64), Optional.empty());

    HoleModel after =
        modelOf(painted(green(64), new Cell(24, 40), '~'), Optional.of(before)).model();

    List<ModelPart> built = new ArrayList<>(after.parts());
    built.removeAll(before.model().parts());
    assertThat(built)
        .extracting(ModelPart::name)
        .containsExactly("course", "water", "shade-and-glow");
    assertThat(built.get(0).mesh().bounds().least().onMap()).isEqualTo(new Point(15.5, 31.5));
    assertThat(built.get(0).mesh().bounds().span()).isEqualTo(16);
  }

  @Test
  void anEditBeyondTheCellsReachesEveryChunk() {
    Hole scaled = green(20).withPhysics(PhysicsProfile.REAL);

    HoleModel after = modelOf(scaled, Optional.of(modelOf(green(20), Optional.empty()))).model();

    assertThat(checksumOf(after)).isEqualTo(checksumOf(MeshTestSupport.modelOf(scaled)));
  }

  private static Hole green(int side) {
    return Hole.of("Test", new TileMap(Collections.nCopies(side, ".".repeat(side))));
  }

  private static Hole painted(Hole hole, Cell cell, char glyph) {
    List<String> rows = new ArrayList<>(hole.map().rows());
    StringBuilder row = new StringBuilder(rows.get(cell.row()));
    row.setCharAt(cell.column(), glyph);
    rows.set(cell.row(), row.toString());
    return hole.withMap(hole.map().withRows(rows));
  }

  private static ChunkedHoleModel modelOf(Hole hole, Optional<ChunkedHoleModel> earlier) {
    return new ChunkedHoleModel(hole, new BarTypeface(), earlier);
  }

  /** Of every vertex and every place of art, in any order. */
  private static long checksumOf(HoleModel model) {
    long sum = 0;
    for (PosedMesh posed : model.at(0, 0)) {
      Mesh mesh = posed.mesh();
      int shared = Objects.hash(posed.pose(), mesh.material(), mesh.placeholder().isPresent());
      sum +=
          IntStream.range(0, mesh.vertexCount())
              .mapToLong(
                  i -> shared ^ hashOf(mesh.positions(), i, 3) * hashOf(mesh.colours(), i, 4))
              .sum();
      sum +=
          mesh.placeholder().stream()
              .flatMap(art -> art.places().stream())
              .mapToLong(Pose::hashCode)
              .sum();
    }
    return sum;
  }

  private static long hashOf(float[] numbers, int vertex, int size) {
    return Arrays.hashCode(Arrays.copyOfRange(numbers, size * vertex, size * (vertex + 1)));
  }
}
