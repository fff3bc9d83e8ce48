package dev.puttsmith.exchange.godot;

import static org.assertj.core.api.Assertions.assertThat;

import dev.puttsmith.exchange.gltf.GltfNode;
import dev.puttsmith.exchange.gltf.KeyframeSampler;
import dev.puttsmith.game.DeviceKind;
import dev.puttsmith.game.Gadget;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.TileMap;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.physics.Point;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class GodotColliderNodesTest {
  private static final Hole GREEN = Hole.of("A", TileMap.of("..H.. ..... ..... ..... ..S.."));

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "TEE")
  void everyKindOfDeviceHasABodyOrAnAreaWhichMovesIfTimingMatters(DeviceKind kind) {
    Gadget device = kind.at(new Point(2, 2));
    Hole hole = GREEN.withDevices(List.of(device));

    assertThat(verticesOn(hole)).isGreaterThan(verticesOn(GREEN));
    assertThat(nodesOf(hole).stream().anyMatch(node -> KeyframeSampler.moves(node.motion())))
        .isEqualTo(device.fixtureOn(hole).cycle() > 0);
  }

  private static int verticesOn(Hole hole) {
    return nodesOf(hole).stream()
        .flatMap(node -> node.mesh().stream())
        .mapToInt(Mesh::vertexCount)
        .sum();
  }

  private static List<GltfNode> nodesOf(Hole hole) {
    return new GodotColliderNodes(GodotCollisionShapes.ofHole(hole))
        .with(GltfNode.named(hole.name())).stream().flatMap(GltfNode::andDescendants).toList();
  }
}
