package dev.puttsmith.exchange.gltf;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The node of one hole or piece, in metres. It holds the empty nodes {@code NAME-tee} and {@code
 * NAME-cup}, if the hole has them, and {@code NAME-model}, which holds the meshes.
 */
public final class GltfHoleNodes {
  private GltfHoleNodes() {}

  /** Without a garden, and with its point (0, 0) on the origin. */
  public static GltfNode alone(Hole hole) {
    return of(hole, HoleModel.alone(hole));
  }

  static GltfNode of(Hole hole, HoleModel model) {
    String prefix = hole.name() + "-";
    HoleFootprint holeFootprint = HoleFootprint.of(PlacedHole.alone(hole));
    List<GltfNode> children = new ArrayList<>();
    holeFootprint.tee().ifPresent(tee -> children.add(mark(prefix + "tee", tee)));
    holeFootprint.cup().ifPresent(cup -> children.add(mark(prefix + "cup", cup)));
    children.add(
        GltfNode.named(prefix + "model")
            .at(Pose.ORIGIN.scaled(hole.tileMetres() / hole.scale()))
            .withChildren(partsOf(model).map(part -> nodeOf(prefix, part)).toList()));
    return GltfNode.named(hole.name()).withExtra("title", hole.title()).withChildren(children);
  }

  static Stream<ModelPart> partsOf(HoleModel model) {
    return Stream.of(model.allParts())
        .flatMap(List::stream)
        .filter(part -> part.mesh().vertexCount() > 0 || part.mesh().placeholder().isPresent());
  }

  static GltfNode nodeOf(String prefix, ModelPart part) {
    return GltfNode.named(prefix + part.name()).withMesh(part.mesh()).withMotion(part.motion());
  }

  private static GltfNode mark(String name, Point3 place) {
    return GltfNode.named(name).at(Pose.at(Vector3.of(place)));
  }
}
