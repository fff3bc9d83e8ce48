package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Grounds;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.StandardsClause;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A hole that falls short of the standards of a course that lists it. It is reported in the hole, where it can be fixed, but it blocks only that course: the hole can still be played. */
public final class HoleBreach implements Rule<HoleDeclaration> {
  /** Those that do not depend on where a hole lies. */
  static final Set<Breach.Kind> KINDS =
      EnumSet.of(
          Breach.Kind.HOLE_LENGTH,
          Breach.Kind.LANE_WIDTH,
          Breach.Kind.RAIL_HEIGHT,
          Breach.Kind.CUP_SIZE,
          Breach.Kind.PAR_RANGE,
          Breach.Kind.RUNAWAY_SLOPE);

  public static boolean hasCode(String code) {
    return KINDS.stream().map(Code::wordOf).anyMatch(code::equals);
  }

  /** What one course has against a hole. It follows links. */
  public static List<Breach> of(HoleDeclaration hole, CourseDeclaration course) {
    Conditions conditions = Conditions.of(hole, course);
    if (!Grounds.isInspected(course) || !conditions.isSound() || !hasSoundStandards(course)) {
      return List.of();
    }
    return Breach.of(Grounds.course(course, List.of(Translation.hole(hole, conditions)))).stream()
        .filter(breach -> KINDS.contains(breach.kind()))
        .toList();
  }

  @Override
  public void check(HoleDeclaration hole, Surroundings surroundings, Findings findings) {
    if (findings.hasErrorIn(Nodes.span(hole))) {
      return;
    }
    Set<Breach> said = new HashSet<>();
    for (CourseDeclaration course : surroundings.coursesOf(hole)) {
      for (Breach breach : of(hole, course)) {
        if (said.add(breach)) {
          findings.add(
              breach,
              BreachCause.of(breach, hole, Grounds.standards(course))
                  .orElseGet(() -> Nodes.name(hole)));
        }
      }
    }
  }

  private static boolean hasSoundStandards(CourseDeclaration course) {
    return GolfResource.of(course).isIntact(course)
        && Clauses.all(course, StandardsClause.class).stream()
            .allMatch(standards -> Dialling.isSound(standards, 1));
  }
}
