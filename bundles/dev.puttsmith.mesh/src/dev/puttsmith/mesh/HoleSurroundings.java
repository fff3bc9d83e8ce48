package dev.puttsmith.mesh;

import dev.puttsmith.game.Hole;
import dev.puttsmith.mesh.garden.LandscapeModel;
import java.util.ArrayList;
import java.util.List;

/** The parts of the garden or hillside round a hole, and their bounds. */
record HoleSurroundings(List<ModelPart> parts, BoundingBox bounds) {
  static HoleSurroundings hillside(Hole hole, Typeface typeface) {
    LandscapeModel landscape = LandscapeModel.around(hole, typeface);
    Pose inScene = Pose.ORIGIN.scaled(hole.scale() / hole.tileMetres());
    List<ModelPart> parts = new ArrayList<>();
    for (LandscapeModel.Group group : landscape.groups()) {
      for (ModelPart part : group.parts()) {
        parts.add(new ModelPart(part.name(), part.mesh(), new PartMotion.Still(inScene)));
      }
    }
    BoundingBox metres = landscape.bounds();
    return new HoleSurroundings(
        parts, new BoundingBox(inScene.apply(metres.least()), inScene.apply(metres.greatest())));
  }
}
