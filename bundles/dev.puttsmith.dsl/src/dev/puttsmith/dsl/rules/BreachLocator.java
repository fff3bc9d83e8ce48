package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.LaneDials;
import dev.puttsmith.game.StandardsDials;
import dev.puttsmith.game.lanes.SectionKind;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.NumberUnit;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MSection;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Finds where in a hole a breach of a standard is written. */
final class BreachLocator {
  private BreachLocator() {}

  /** The words that give the hole the figure that is at fault, if it has them. */
  static Optional<Span> of(StandardsViolation violation, MHole hole, Dials standards) {
    return switch (violation.kind()) {
      case PAR_RANGE -> Clause.first(hole, MGolfPackage.Literals.HOLE__PAR).map(Clause::span);
      case CUP_SIZE ->
          Clause.first(hole, MGolfPackage.Literals.PLAYABLE__PHYSICS).map(Clause::span);
      case LANE_WIDTH -> narrowest(hole, standards.get(StandardsDials.MIN_LANE_WIDTH));
      case RAIL_HEIGHT -> oddestRail(hole, standards.get(StandardsDials.RAIL_HEIGHT));
      case RUNAWAY_SLOPE -> slopeOf(violation, hole).map(NodeSpans::span);
      default -> Optional.empty();
    };
  }

  /** The width that is stated too small; or else a section that narrows, as a chicane does. */
  private static Optional<Span> narrowest(MHole hole, double least) {
    return stated(hole, LaneDials.WIDTH, SectionKind::narrow)
        .filter(width -> lengthOf(width) < least)
        .min(Comparator.comparingDouble(BreachLocator::lengthOf))
        .map(WrittenDial::span)
        .or(() -> LaneSectionLocator.narrowerThan(hole, least).map(NodeSpans::span));
  }

  /** A rail of 0 is none, and has no height to be held to. */
  private static Optional<Span> oddestRail(MHole hole, double standard) {
    return stated(hole, LaneDials.RAIL, SectionKind::obstacle)
        .filter(rail -> lengthOf(rail) > 0 && lengthOf(rail) != standard)
        .max(Comparator.comparingDouble(rail -> Math.abs(lengthOf(rail) - standard)))
        .map(WrittenDial::span);
  }

  private static Optional<? extends EObject> slopeOf(StandardsViolation violation, MHole hole) {
    if (!ModelQueries.isLaneHole(hole)) {
      return hole.getSlopes().size() == 1 ? Optional.of(hole.getSlopes().get(0)) : Optional.empty();
    }
    return violation.message().endsWith("tee")
        ? LaneSectionLocator.tee(hole)
        : LaneSectionLocator.cup(hole);
  }

  /** The settings of a dial in lanes, and in those of their sections that are not exempt. */
  private static Stream<WrittenDial> stated(MHole hole, Dial dial, Predicate<SectionKind> exempt) {
    Stream<MSection> sections =
        ModelQueries.sections(hole).stream()
            .filter(section -> WordChoice.SECTION.kindOf(section).filter(exempt).isEmpty());
    return Stream.<MElement>concat(hole.getLanes().stream(), sections)
        .flatMap(owner -> WrittenDial.first(owner, dial.keyword()).stream());
  }

  private static double lengthOf(WrittenDial dial) {
    return NumberUnit.LENGTH.read(dial.number().orElseThrow().quantity(), 1);
  }
}
