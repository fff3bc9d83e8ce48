package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGreen;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** Finds the sections in which places of a hole's lanes are written. */
final class LaneSectionLocator {
  private LaneSectionLocator() {}

  static Optional<MSection> tee(MMappedDeclaration hole) {
    return ModelQueries.lanes(hole).stream()
        .findFirst()
        .flatMap(lane -> lane.getSections().stream().findFirst());
  }

  static Optional<MSection> cup(MMappedDeclaration hole) {
    return ModelQueries.lanes(hole).stream()
        .flatMap(lane -> lane.getSections().stream().reduce((earlier, later) -> later).stream())
        .filter(MGreen.class::isInstance)
        .findFirst();
  }

  /** The first section that is narrower, in metres, and not on purpose. */
  static Optional<MSection> narrowerThan(MHole hole, double least) {
    double tileMetres = PlayConditions.of(hole).tileMetres();
    for (MLane lane : hole.getLanes()) {
      List<LaidSection> laid = LaidLane.of(LandTranslator.lane(lane, tileMetres)).sections();
      for (int i = 0; i < laid.size(); i++) {
        if (!laid.get(i).kind().narrow() && laid.get(i).narrowest() * tileMetres < least) {
          return Optional.of(lane.getSections().get(i));
        }
      }
    }
    return Optional.empty();
  }

  /** The section on top at a place, which is in tiles. */
  static Optional<MSection> at(MMappedDeclaration declaration, Hole hole, Point place) {
    List<MLane> lanes = ModelQueries.lanes(declaration);
    return lanes.isEmpty()
        ? Optional.empty()
        : hole.fairway()
            .slabAt(place)
            .map(slab -> lanes.get(slab.lane()).getSections().get(slab.section()));
  }
}
