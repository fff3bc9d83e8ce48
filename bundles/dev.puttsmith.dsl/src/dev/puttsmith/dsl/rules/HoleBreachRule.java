package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.HoleTranslator;
import dev.puttsmith.dsl.compile.LandTranslator;
import dev.puttsmith.dsl.compile.PlayConditions;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.HoleLimits;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MCourse;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MStandards;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * A hole that falls short of the standards of a course that lists it. It is reported in the hole,
 * where it can be fixed, but it blocks only that course: the hole can still be played.
 */
public final class HoleBreachRule implements ValidationRule<MHole> {
  /** Those that do not depend on where a hole lies. */
  static final Set<StandardsViolation.Kind> KINDS =
      EnumSet.of(
          StandardsViolation.Kind.HOLE_LENGTH,
          StandardsViolation.Kind.LANE_WIDTH,
          StandardsViolation.Kind.RAIL_HEIGHT,
          StandardsViolation.Kind.CUP_SIZE,
          StandardsViolation.Kind.PAR_RANGE,
          StandardsViolation.Kind.RUNAWAY_SLOPE);

  public static boolean hasCode(String code) {
    return KINDS.stream().map(StandardsViolation.Kind::code).anyMatch(code::equals);
  }

  /** What one course has against a hole. It follows links. */
  public static List<StandardsViolation> of(MHole hole, MCourse course) {
    PlayConditions conditions = PlayConditions.of(hole, course);
    if (!LandTranslator.hasSiteOrStandards(course)
        || !conditions.isSound()
        || !hasSoundStandards(course)) {
      return List.of();
    }
    return StandardsViolation.ofHoles(
            LandTranslator.course(course, List.of(HoleTranslator.hole(hole, conditions))))
        .stream()
        .filter(violation -> KINDS.contains(violation.kind()))
        .toList();
  }

  @Override
  public void check(MHole hole, ValidationContext validationContext, FaultCollector findings) {
    if (findings.hasErrorIn(NodeSpans.span(hole))) {
      return;
    }
    if (!hole.getFeatures().isEmpty()) {
      Optional.of(HoleTranslator.hole(hole, PlayConditions.of(hole)))
          .filter(HoleLimits::admit)
          .map(StandardsViolation::ofOwnFeatures)
          .orElse(List.of())
          .forEach(
              clash ->
                  findings.add(
                      clash,
                      NodeSpans.span(hole.getFeatures().get(clash.feature().orElseThrow()))));
    }
    Set<StandardsViolation> said = new HashSet<>();
    for (MCourse course : validationContext.coursesOf(hole)) {
      for (StandardsViolation violation : of(hole, course)) {
        if (said.add(violation)) {
          findings.add(
              violation,
              BreachLocator.of(violation, hole, LandTranslator.standards(course))
                  .orElseGet(() -> NodeSpans.name(hole)));
        }
      }
    }
  }

  private static boolean hasSoundStandards(MCourse course) {
    return GolfResource.of(course).isIntact(course)
        && ModelQueries.all(course.eContents(), MStandards.class).stream()
            .allMatch(standards -> WrittenDial.areSound(standards, 1));
  }
}
