package dev.puttsmith.mesh;

import dev.puttsmith.game.Art;
import dev.puttsmith.physics.Barrier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * Collects the parts of a model while it is built. Static geometry is merged, and moving parts of
 * the same shape share a mesh, so that a large hole takes hardly more draw calls than a small one.
 */
final class ModelPartCollector {
  /** One piece of art, either upright or flat. */
  private record ArtUse(Art art, boolean upright) {}

  private record PlaceholderGroup(StaticMeshLayers layers, List<Pose> places) {}

  private final StaticMeshLayers staticLayers = new StaticMeshLayers();
  private final Map<ArtUse, PlaceholderGroup> placeholderGroups = new LinkedHashMap<>();
  private final Map<List<?>, Mesh> shared = new HashMap<>();
  private final List<ModelPart> moving = new ArrayList<>();
  private final List<ModelPart> pickups = new ArrayList<>();
  private final List<BarrierPart> barriers = new ArrayList<>();

  /** For what stands still and is always seen. */
  StaticMeshLayers layers() {
    return staticLayers;
  }

  /**
   * For what stands still and gives way to art, if there is any.
   *
   * @param place where the art stands, scaled to the width of what it replaces
   */
  StaticMeshLayers layersUnder(Optional<Art> art, Pose place, boolean upright) {
    if (art.isEmpty()) {
      return staticLayers;
    }
    PlaceholderGroup group =
        placeholderGroups.computeIfAbsent(
            new ArtUse(art.get(), upright),
            use -> new PlaceholderGroup(new StaticMeshLayers(), new ArrayList<>()));
    group.places().add(ArtPlaceholder.place(art.get(), place, upright));
    return group.layers();
  }

  /** The same for an upright device of this radius, with the builders set at its foot. */
  StaticMeshLayers layersStandingAt(Pose foot, double radius, Optional<Art> art) {
    StaticMeshLayers standing = layersUnder(art, foot.scaled(2 * radius), true);
    standing.matte().at(foot);
    standing.glossy().at(foot);
    return standing;
  }

  /** The one mesh for all that has this name and these measurements. */
  Mesh shared(Supplier<Mesh> maker, Object... key) {
    return shared.computeIfAbsent(Arrays.asList(key), unused -> maker.get());
  }

  void add(String name, Mesh mesh, PartMotion motion) {
    moving.add(new ModelPart(name, mesh, motion));
  }

  /** For what goes when the ball takes it. */
  void addPickup(String name, Mesh mesh, PartMotion motion) {
    pickups.add(new ModelPart(name, mesh, motion));
  }

  /** In the order of the scene's barriers. */
  void addBarrier(String name, Mesh mesh, Pose pose, Barrier barrier, double height) {
    barriers.add(
        new BarrierPart(new ModelPart(name, mesh, new PartMotion.Still(pose)), barrier, height));
  }

  List<BarrierPart> barriers() {
    return barriers;
  }

  List<ModelPart> pickups() {
    return pickups;
  }

  List<ModelPart> parts() {
    List<ModelPart> parts = staticLayers.parts();
    int number = 0;
    for (Map.Entry<ArtUse, PlaceholderGroup> entry : placeholderGroups.entrySet()) {
      ArtUse use = entry.getKey();
      String name = "art-" + ++number;
      ArtPlaceholder placed =
          new ArtPlaceholder(use.art(), entry.getValue().places(), use.upright());
      parts.add(
          ModelPart.still(name, new MeshBuilder(Material.MATTE).build().withPlaceholder(placed)));
      for (ModelPart part : entry.getValue().layers().parts()) {
        parts.add(
            ModelPart.still(
                name + "-" + part.name(), part.mesh().hiddenBy(Optional.of(use.art()))));
      }
    }
    parts.addAll(moving);
    return parts;
  }
}
