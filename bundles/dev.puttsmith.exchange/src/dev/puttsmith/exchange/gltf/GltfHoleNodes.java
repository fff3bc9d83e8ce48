package dev.puttsmith.exchange.gltf;

import dev.puttsmith.game.Device;
import dev.puttsmith.game.DeviceInfo;
import dev.puttsmith.game.Entity;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.game.data.EntityCodec;
import dev.puttsmith.game.data.GameCodec;
import dev.puttsmith.game.sites.HoleFootprint;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Rotation;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.HoleLayout;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The node of one hole or piece, in metres. It holds the empty nodes {@code NAME-tee} and {@code
 * NAME-cup}, if the hole has them, and {@code NAME-model}, which holds the meshes. {@code
 * NAME-entities} holds what a designer has placed for their own game.
 */
public final class GltfHoleNodes {
  private GltfHoleNodes() {}

  /** With the point (0, 0) of the hole on the origin. */
  public static GltfNode of(Hole hole, HoleModel model) {
    String prefix = hole.name() + "-";
    HoleFootprint holeFootprint = HoleFootprint.of(PlacedHole.alone(hole));
    List<GltfNode> children = new ArrayList<>();
    holeFootprint.tee().ifPresent(tee -> children.add(mark(prefix + "tee", tee)));
    holeFootprint.cup().ifPresent(cup -> children.add(mark(prefix + "cup", cup)));
    children.add(
        GltfNode.named(prefix + "model")
            .at(Pose.ORIGIN.scaled(hole.tileMetres() / hole.scale()))
            .withChildren(partsOf(model).map(part -> nodeOf(prefix, part)).toList()));
    List<GltfNode> placed = placedOn(hole);
    if (!placed.isEmpty()) {
      children.add(GltfNode.named(prefix + "entities").withChildren(placed));
    }
    GltfNode node =
        GltfNode.named(hole.name()).withExtra("title", hole.title()).withChildren(children);
    return hole.properties().isEmpty()
        ? node
        : node.withExtra("properties", EntityCodec.of(hole.properties()).members());
  }

  /**
   * An empty node for each entity, and for each device of which something is said, with its JSON as
   * extras.
   */
  private static List<GltfNode> placedOn(Hole hole) {
    List<Device> described =
        hole.devices().stream()
            .filter(device -> device instanceof Entity || !device.info().equals(DeviceInfo.NONE))
            .toList();
    HoleLayout layout = described.isEmpty() ? null : hole.unfinishedLayout();
    List<GltfNode> nodes = new ArrayList<>();
    for (Device device : described) {
      Point at = hole.toScene(device.at());
      Vector3 place =
          Vector3.of(at, layout.groundAt(at).orElse(0)).times(hole.tileMetres() / hole.scale());
      String kind = device instanceof Entity entity ? entity.kind().name() : device.keyword();
      GltfNode node =
          GltfNode.named(
                  hole.name()
                      + "-"
                      + (device.name().isEmpty() ? kind + "-" + (nodes.size() + 1) : device.name()))
              .at(
                  Pose.at(place)
                      .turned(Rotation.heading(device.dials().get(PlacedEntityDials.ANGLE))));
      for (Map.Entry<String, Object> member : GameCodec.device(device).members().entrySet()) {
        node =
            List.of("art", "tile").contains(member.getKey())
                ? node
                : node.withExtra(member.getKey(), member.getValue());
      }
      nodes.add(node);
    }
    return nodes;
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
