package dev.puttsmith.mesh.garden;

import dev.puttsmith.game.sites.Hillside;
import dev.puttsmith.game.themes.Paint;
import dev.puttsmith.game.themes.Theme;
import dev.puttsmith.mesh.Box;
import dev.puttsmith.mesh.Clay;
import dev.puttsmith.mesh.Colour;
import dev.puttsmith.mesh.Material;
import dev.puttsmith.mesh.Mesh;
import dev.puttsmith.mesh.Paints;
import dev.puttsmith.mesh.Part;
import dev.puttsmith.mesh.Pose;
import dev.puttsmith.mesh.Vector;
import dev.puttsmith.physics.Bounds;
import dev.puttsmith.physics.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/**
 * A landscape while it is built: the ground to build on, and a mesh for each group and material.
 */
final class Yard {
  static final String LAWN = "lawn";
  static final String TERRAIN = "terrain";

  private final Hillside hillside;
  private final Paints paints;
  private final Map<String, Map<Material, Clay>> groups = new LinkedHashMap<>();

  Yard(Hillside hillside, Theme theme) {
    this.hillside = hillside;
    paints = new Paints(theme);
  }

  Hillside hillside() {
    return hillside;
  }

  /** Follows the theme's lawn, and is deeper than a toy's. */
  Colour grass() {
    return paints.shade(Paint.LAWN, 0x6f9f45);
  }

  /** A group's mesh of a material, ready for shapes that are given where they stand. */
  Clay clay(String group, Material material) {
    return groups
        .computeIfAbsent(group, name -> new TreeMap<>())
        .computeIfAbsent(material, Clay::new)
        .at(Pose.ORIGIN);
  }

  Clay matte(String group) {
    return clay(group, Material.MATTE);
  }

  /** On the ground. */
  Vector at(Point place) {
    return Vector.of(place, hillside.heightAt(place));
  }

  Landscape landscape() {
    List<Landscape.Group> made = new ArrayList<>();
    double lowest = Double.POSITIVE_INFINITY;
    double highest = Double.NEGATIVE_INFINITY;
    for (Map.Entry<String, Map<Material, Clay>> group : groups.entrySet()) {
      List<Part> parts = new ArrayList<>();
      for (Clay clay : group.getValue().values()) {
        Mesh mesh = clay.mesh();
        for (int i = 1; i < mesh.positions().length; i += 3) {
          lowest = Math.min(lowest, mesh.positions()[i]);
          highest = Math.max(highest, mesh.positions()[i]);
        }
        if (mesh.vertexCount() > 0) {
          parts.add(Part.still(group.getKey() + suffixOf(mesh.material()), mesh));
        }
      }
      if (!parts.isEmpty()) {
        made.add(new Landscape.Group(group.getKey(), group.getKey().equals(LAWN), parts));
      }
    }
    Bounds all = hillside.bounds();
    return new Landscape(
        made,
        new Box(
            new Vector(all.left(), lowest, all.top()),
            new Vector(all.right(), highest, all.bottom())));
  }

  private static String suffixOf(Material material) {
    return "-" + material.name().toLowerCase(Locale.ROOT);
  }
}
