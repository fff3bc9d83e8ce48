package dev.puttsmith.mesh;

import dev.puttsmith.game.Entity;
import dev.puttsmith.game.EntityKind;
import dev.puttsmith.game.PathDevice;
import dev.puttsmith.game.PlacedEntityDials;
import dev.puttsmith.physics.PathLeg;
import dev.puttsmith.physics.Point;
import dev.puttsmith.physics.Segment;

/**
 * Shows a designer where the entities are: each as its art or a gem, with a ribbon round a zone.
 */
record EntityMesh(HoleDimensions dimensions, ModelPartCollector collector) {
  void build(Entity entity) {
    Colour colour = Colour.of(entity.kind().colour());
    double size = Entity.MARK * dimensions.trim();
    Point place =
        entity.kind().shape() == EntityKind.Shape.RECTANGLE
            ? new Segment(entity.at(), entity.path().end()).middle()
            : entity.at();
    Pose foot =
        dimensions
            .levels()
            .standing(
                dimensions.hole().toScene(place), entity.dials().get(PlacedEntityDials.ANGLE));
    collector
        .layersStandingAt(foot, 1.4 * size, entity.kind().art())
        .glossy()
        .lathe(colour, 4, 0, 0.4 * size, 0.7 * size, 1.5 * size, 0, 2.6 * size);
    MeshBuilder ribbon = collector.layers().matte().at(Pose.ORIGIN);
    for (PathLeg leg : entity.legs()) {
      for (Segment chord : leg.chords(4 * PathDevice.TOLERANCE)) {
        if (chord.length() > 0) {
          ribbon.beam(colour, above(chord.from(), size), above(chord.to(), size), size / 6);
        }
      }
    }
  }

  private Vector3 above(Point tiles, double size) {
    return dimensions
        .levels()
        .standing(dimensions.hole().toScene(tiles), 0)
        .raised(size / 6)
        .position();
  }
}
