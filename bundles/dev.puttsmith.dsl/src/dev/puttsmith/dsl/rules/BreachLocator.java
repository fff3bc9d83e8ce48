package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.NumberField;
import dev.puttsmith.dsl.compile.NumberKind;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MLane;
import dev.puttsmith.model.golf.MParClause;
import dev.puttsmith.model.golf.MPhysicsClause;
import dev.puttsmith.model.golf.MSection;
import dev.puttsmith.model.golf.MSetting;
import dev.puttsmith.model.golf.MSlope;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/** Finds where in a hole a breach of a standard is written. */
final class BreachLocator {
  private BreachLocator() {}

  /** The words that give the hole the figure that is at fault, if it has them. */
  static Optional<Span> of(StandardsViolation violation, MHole hole, Dials standards) {
    List<MLane> lanes = ClauseFinder.all(hole, MLane.class);
    Optional<? extends EObject> cause =
        switch (violation.kind()) {
          case PAR_RANGE -> ClauseFinder.first(hole, MParClause.class);
          case CUP_SIZE -> ClauseFinder.first(hole, MPhysicsClause.class);
          case LANE_WIDTH -> narrowest(hole, standards.get(Standards.MIN_LANE_WIDTH));
          case RAIL_HEIGHT -> oddestRail(lanes, standards.get(Standards.RAIL_HEIGHT));
          case RUNAWAY_SLOPE -> slopeOf(violation, hole);
          default -> Optional.empty();
        };
    return cause.map(NodeSpans::span);
  }

  /** The width that is stated too small; or else a section that narrows, as a chicane does. */
  private static Optional<EObject> narrowest(MHole hole, double least) {
    Optional<MSetting> width =
        stated(ClauseFinder.all(hole, MLane.class), Lane.WIDTH, Section.Kind::narrow)
            .filter(each -> lengthOf(each) < least)
            .min(Comparator.comparingDouble(BreachLocator::lengthOf));
    return width.map(EObject.class::cast).or(() -> LaneSectionLocator.narrowerThan(hole, least));
  }

  /** A rail of 0 is none, and has no height to be held to. */
  private static Optional<MSetting> oddestRail(List<MLane> lanes, double standard) {
    return stated(lanes, Lane.RAIL, Section.Kind::obstacle)
        .filter(rail -> lengthOf(rail) > 0 && lengthOf(rail) != standard)
        .max(Comparator.comparingDouble(rail -> Math.abs(lengthOf(rail) - standard)));
  }

  private static Optional<? extends EObject> slopeOf(StandardsViolation violation, MHole hole) {
    if (!ClauseFinder.isLaneHole(hole)) {
      return Optional.of(ClauseFinder.all(hole, MSlope.class))
          .filter(slopes -> slopes.size() == 1)
          .map(slopes -> slopes.get(0));
    }
    return violation.message().endsWith("tee")
        ? LaneSectionLocator.tee(hole)
        : LaneSectionLocator.cup(hole);
  }

  /** The settings of a dial in lanes, and in those of their sections that are not exempt. */
  private static Stream<MSetting> stated(
      List<MLane> lanes, Dial dial, Predicate<Section.Kind> exempt) {
    Stream<MSection> sections =
        lanes.stream()
            .flatMap(lane -> lane.getSections().stream())
            .filter(section -> WordChoice.SECTION.find(section.getWord()).filter(exempt).isEmpty());
    return Stream.<MElement>concat(lanes.stream(), sections)
        .flatMap(owner -> NumberField.of(dial).in(owner).stream());
  }

  private static double lengthOf(MSetting setting) {
    return NumberKind.LENGTH.read(
        setting.getValue().getNumber(), setting.getValue().getSuffix(), 1);
  }
}
