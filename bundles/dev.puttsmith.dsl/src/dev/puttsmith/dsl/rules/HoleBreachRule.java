package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.sites.StandardsViolation;
import dev.puttsmith.model.ClauseFinder;
import dev.puttsmith.model.DialReader;
import dev.puttsmith.model.HoleTranslator;
import dev.puttsmith.model.LandTranslator;
import dev.puttsmith.model.PlayConditions;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.StandardsClause;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * A hole that falls short of the standards of a course that lists it. It is reported in the hole,
 * where it can be fixed, but it blocks only that course: the hole can still be played.
 */
public final class HoleBreachRule implements ValidationRule<HoleDeclaration> {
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
    return KINDS.stream().map(ProblemCode::wordOf).anyMatch(code::equals);
  }

  /** What one course has against a hole. It follows links. */
  public static List<StandardsViolation> of(HoleDeclaration hole, CourseDeclaration course) {
    PlayConditions conditions = PlayConditions.of(hole, course);
    if (!LandTranslator.hasSiteOrStandards(course)
        || !conditions.isSound()
        || !hasSoundStandards(course)) {
      return List.of();
    }
    return StandardsViolation.of(
            LandTranslator.course(course, List.of(HoleTranslator.hole(hole, conditions))))
        .stream()
        .filter(violation -> KINDS.contains(violation.kind()))
        .toList();
  }

  @Override
  public void check(
      HoleDeclaration hole, ValidationContext validationContext, FaultCollector findings) {
    if (findings.hasErrorIn(NodeSpans.span(hole))) {
      return;
    }
    Set<StandardsViolation> said = new HashSet<>();
    for (CourseDeclaration course : validationContext.coursesOf(hole)) {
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

  private static boolean hasSoundStandards(CourseDeclaration course) {
    return GolfResource.of(course).isIntact(course)
        && ClauseFinder.all(course, StandardsClause.class).stream()
            .allMatch(standards -> DialReader.isSound(standards, 1));
  }
}
