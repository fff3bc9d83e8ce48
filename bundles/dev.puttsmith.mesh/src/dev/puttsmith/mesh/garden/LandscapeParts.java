package dev.puttsmith.mesh.garden;

import dev.puttsmith.mesh.BoundingBox;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.MeshBuilder;
import dev.puttsmith.mesh.ModelPart;
import dev.puttsmith.mesh.PartMotion;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector3;
import dev.puttsmith.physics.Bounds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/**
 * Collects a landscape's meshes, copies and lamps, by the hole that they belong to and by their
 * group.
 */
final class LandscapeParts {
  private record Key(String hole, String group) {}

  private record Contents(Map<Material, MeshBuilder> builders, List<ModelPart> copies) {}

  private final Map<Key, Contents> groups = new LinkedHashMap<>();
  private final Map<String, Mesh> originals = new HashMap<>();
  private final List<LandscapeModel.Lamp> lamps = new ArrayList<>();
  private String hole = "";

  void workFor(String name) {
    hole = name;
  }

  MeshBuilder builderFor(String group, Material material) {
    return contentsOf(group).builders.computeIfAbsent(material, MeshBuilder::new).at(Pose.ORIGIN);
  }

  /** All copies of one name share a mesh. */
  void addCopy(String group, String name, PartMotion motion, Supplier<Mesh> original) {
    List<ModelPart> copies = contentsOf(group).copies;
    copies.add(
        new ModelPart(
            group + "-" + (copies.size() + 1) + "-" + name,
            originals.computeIfAbsent(name, fresh -> original.get()),
            motion));
  }

  void addLamp(Vector3 place, double reach) {
    lamps.add(new LandscapeModel.Lamp(hole, place, reach));
  }

  LandscapeModel build(Bounds land) {
    List<LandscapeModel.Group> made = new ArrayList<>();
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    for (Map.Entry<Key, Contents> entry : groups.entrySet()) {
      String group = entry.getKey().group;
      List<ModelPart> parts = new ArrayList<>();
      for (MeshBuilder builder : entry.getValue().builders.values()) {
        Mesh mesh = builder.build();
        parts.add(
            ModelPart.still(group + "-" + mesh.material().name().toLowerCase(Locale.ROOT), mesh));
      }
      parts.addAll(entry.getValue().copies);
      parts.removeIf(part -> part.mesh().vertexCount() == 0);
      for (ModelPart part : parts) {
        Pose pose = part.motion().poseAt(0);
        lowest = Math.min(lowest, pose.apply(part.mesh().bounds().least()).y());
        highest = Math.max(highest, pose.apply(part.mesh().bounds().greatest()).y());
      }
      if (!parts.isEmpty()) {
        made.add(
            new LandscapeModel.Group(
                entry.getKey().hole, group, group.equals(LandscapeBuilder.LAWN), parts));
      }
    }
    return new LandscapeModel(
        made,
        lamps,
        new BoundingBox(
            new Vector3(land.left(), lowest, land.top()),
            new Vector3(land.right(), highest, land.bottom())));
  }

  private Contents contentsOf(String group) {
    return groups.computeIfAbsent(
        new Key(hole, group), fresh -> new Contents(new TreeMap<>(), new ArrayList<>()));
  }
}
