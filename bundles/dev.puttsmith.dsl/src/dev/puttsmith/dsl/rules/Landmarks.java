package dev.puttsmith.dsl.rules;

import dev.puttsmith.game.Hole;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.MappedDeclaration;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.physics.Point;
import java.util.List;
import java.util.Optional;

/** Finds the sections in which places of a hole's lanes are written. */
final class Landmarks {
  private Landmarks() {}

  static Optional<SectionClause> tee(MappedDeclaration hole) {
    return Clauses.first(hole, LaneClause.class)
        .flatMap(lane -> lane.getSections().stream().findFirst());
  }

  static Optional<SectionClause> cup(MappedDeclaration hole) {
    return Clauses.all(hole, LaneClause.class).stream()
        .flatMap(lane -> lane.getSections().stream().reduce((earlier, later) -> later).stream())
        .filter(last -> Choice.SECTION.find(last.getWord()).equals(Optional.of(Section.Kind.GREEN)))
        .findFirst();
  }

  /** The section on top at a place, which is in tiles. */
  static Optional<SectionClause> at(MappedDeclaration declaration, Hole hole, Point place) {
    List<LaneClause> lanes = Clauses.all(declaration, LaneClause.class);
    return lanes.isEmpty()
        ? Optional.empty()
        : hole.fairway()
            .slabAt(place)
            .map(slab -> lanes.get(slab.lane()).getSections().get(slab.section()));
  }
}
