package dev.puttsmith.mesh;

import dev.puttsmith.game.lanes.Plane;
import java.util.ArrayList;
import java.util.List;

/** The static geometry of a hole, merged into one mesh for each material. */
record Layers(Clay matte, Clay glossy, Clay water, Clay veil) {
  Layers() {
    this(
        new Clay(Material.MATTE),
        new Clay(Material.GLOSSY),
        new Clay(Material.WATER),
        new Clay(Material.VEIL));
  }

  /** From now on heights count from this ground. */
  Layers over(Plane ground) {
    List.of(matte, glossy, water, veil).forEach(clay -> clay.over(ground));
    return this;
  }

  /** Those that have something in them. */
  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    parts.add(Part.still("bumpers", glossy.mesh()));
    parts.add(Part.still("course", matte.mesh()));
    parts.add(Part.still("water", water.mesh()));
    parts.add(Part.still("shade-and-glow", veil.mesh()));
    parts.removeIf(part -> part.mesh().vertexCount() == 0);
    return parts;
  }
}
