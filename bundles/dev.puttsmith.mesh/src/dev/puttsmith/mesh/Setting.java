package dev.puttsmith.mesh;

import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.garden.Landscape;
import java.util.ArrayList;
import java.util.List;

/** The parts of the garden or hillside round a hole, and their bounds. */
record Setting(List<Part> parts, Box bounds) {
  static Setting hillside(Hole hole, Typeface typeface) {
    Landscape landscape = Landscape.around(hole, typeface);
    Pose inScene = Pose.ORIGIN.scaled(hole.scale() / hole.tileMetres());
    List<Part> parts = new ArrayList<>();
    for (Landscape.Group group : landscape.groups()) {
      for (Part part : group.parts()) {
        parts.add(new Part(part.name(), part.mesh(), new Motion.Still(inScene)));
      }
    }
    Box metres = landscape.bounds();
    return new Setting(
        parts, new Box(inScene.apply(metres.least()), inScene.apply(metres.greatest())));
  }
}
