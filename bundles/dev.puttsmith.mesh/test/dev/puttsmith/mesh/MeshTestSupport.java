package dev.puttsmith.mesh;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Builds holes, and measures their models. */
final class MeshTestSupport {
  private MeshTestSupport() {}

  static Hole holeOf(String rows, Device... devices) {
    return Hole.of("Test", TileMap.of(rows)).withDevices(List.of(devices));
  }

  /** On a green of nine by nine tiles, with no tee and no cup. */
  static Hole greenWith(Device... devices) {
    return holeOf("......... ".repeat(9), devices);
  }

  static HoleModel modelOf(Hole hole) {
    return HoleModel.of(hole, new BarTypeface());
  }

  static ModelPart partOf(Hole hole, String name) {
    return modelOf(hole).parts().stream()
        .filter(part -> part.name().equals(name))
        .findFirst()
        .orElseThrow();
  }

  static List<MeasuredTriangle> trianglesOf(Hole hole, String name) {
    return MeasuredTriangle.of(partOf(hole, name).at(0));
  }

  static List<Vector3> cornersOf(List<MeasuredTriangle> triangles) {
    return triangles.stream().flatMap(triangle -> triangle.corners().stream()).toList();
  }

  static Set<Colour> coloursOf(Mesh mesh) {
    float[] rgba = mesh.colours();
    return IntStream.range(0, mesh.vertexCount())
        .mapToObj(i -> new Colour(rgba[4 * i], rgba[4 * i + 1], rgba[4 * i + 2], rgba[4 * i + 3]))
        .collect(Collectors.toSet());
  }

  static double distance(List<MeasuredTriangle> triangles, Vector3 from, Vector3 direction) {
    return triangles.stream()
        .mapToDouble(triangle -> triangle.distanceAlong(from, direction))
        .min()
        .orElseThrow();
  }
}
