package dev.puttsmith.exchange.gltf;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.sites.PlacedHole;
import dev.puttsmith.game.sites.Plat;
import dev.puttsmith.mesh.HoleModel;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Point3;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The node of one hole or piece, in metres. It holds the empty nodes {@code NAME-tee} and {@code
 * NAME-cup}, if the hole has them, and {@code NAME-model}, which holds the meshes.
 */
public final class HoleNodes {
  private HoleNodes() {}

  /** Without a garden, and with its point (0, 0) on the origin. */
  public static Node alone(Hole hole) {
    return of(hole, HoleModel.alone(hole));
  }

  static Node of(Hole hole, HoleModel model) {
    String prefix = hole.name() + "-";
    Plat plat = Plat.of(PlacedHole.alone(hole));
    List<Node> children = new ArrayList<>();
    plat.tee().ifPresent(tee -> children.add(mark(prefix + "tee", tee)));
    plat.cup().ifPresent(cup -> children.add(mark(prefix + "cup", cup)));
    children.add(
        Node.named(prefix + "model")
            .at(Pose.ORIGIN.scaled(hole.tileMetres() / hole.scale()))
            .holding(partsOf(model).map(part -> nodeOf(prefix, part)).toList()));
    return Node.named(hole.name()).noting("title", hole.title()).holding(children);
  }

  static Stream<Part> partsOf(HoleModel model) {
    return Stream.of(model.parts(), model.flags(), model.pickups())
        .flatMap(List::stream)
        .filter(part -> part.mesh().vertexCount() > 0 || part.mesh().standIn().isPresent());
  }

  static Node nodeOf(String prefix, Part part) {
    return Node.named(prefix + part.name()).showing(part.mesh()).moving(part.motion());
  }

  private static Node mark(String name, Point3 place) {
    return Node.named(name).at(Pose.at(Vector.of(place)));
  }
}
