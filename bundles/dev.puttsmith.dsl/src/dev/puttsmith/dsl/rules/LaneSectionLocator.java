package dev.puttsmith.dsl.rules;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.LaidLane;
import dev.puttsmith.game.lanes.LaidSection;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.LandTranslator;
import dev.puttsmith.model.PlayConditions;
import dev.puttsmith.model.WordChoice;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** Finds the sections in which places of a hole's lanes are written. */
final class LaneSectionLocator {
  private LaneSectionLocator() {}

  static Optional<SectionClause> tee(MappedDeclaration hole) {
    return ClauseFinder.first(hole, LaneClause.class)
        .flatMap(lane -> lane.getSections().stream().findFirst());
  }

  static Optional<SectionClause> cup(MappedDeclaration hole) {
    return ClauseFinder.all(hole, LaneClause.class).stream()
        .flatMap(lane -> lane.getSections().stream().reduce((earlier, later) -> later).stream())
        .filter(
            last -> WordChoice.SECTION.find(last.getWord()).equals(Optional.of(Section.Kind.GREEN)))
        .findFirst();
  }

  /** The first section that is narrower, in metres, and not on purpose. */
  static Optional<SectionClause> narrowerThan(HoleDeclaration hole, double least) {
    double tileMetres = PlayConditions.of(hole).tileMetres();
    for (LaneClause lane : ClauseFinder.all(hole, LaneClause.class)) {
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
  static Optional<SectionClause> at(MappedDeclaration declaration, Hole hole, Point place) {
    List<LaneClause> lanes = ClauseFinder.all(declaration, LaneClause.class);
    return lanes.isEmpty()
        ? Optional.empty()
        : hole.fairway()
            .slabAt(place)
            .map(slab -> lanes.get(slab.lane()).getSections().get(slab.section()));
  }
}
