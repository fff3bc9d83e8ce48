package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.lanes.Lane;
import dev.puttsmith.game.lanes.Section;
import dev.puttsmith.game.sites.Breach;
import dev.puttsmith.game.sites.Standards;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Conditions;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Field;
import dev.puttsmith.model.Grounds;
import dev.puttsmith.model.Measure;
import dev.puttsmith.model.Translation;
import dev.puttsmith.model.golf.CourseDeclaration;
import dev.puttsmith.model.golf.HoleDeclaration;
import dev.puttsmith.model.golf.LaneClause;
import dev.puttsmith.model.golf.ParClause;
import dev.puttsmith.model.golf.PhysicsClause;
import dev.puttsmith.model.golf.SectionClause;
import dev.puttsmith.model.golf.Setting;
import dev.puttsmith.model.golf.SlopeClause;
import dev.puttsmith.model.golf.StandardsClause;
import dev.puttsmith.model.golf.Tunable;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;

/**
 * A hole that falls short of the standards of a course that lists it. It is marked in the hole,
 * where it is mended, but it stands only in that course's way: the hole can still be played.
 */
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
              causeOf(breach, hole, Grounds.standards(course)).orElseGet(() -> Nodes.name(hole)));
        }
      }
    }
  }

  private static boolean hasSoundStandards(CourseDeclaration course) {
    return GolfResource.of(course).isIntact(course)
        && Clauses.all(course, StandardsClause.class).stream()
            .allMatch(standards -> Dialling.isSound(standards, 1));
  }

  /** The words that give the hole the figure that is at fault, if it has them. */
  private static Optional<Span> causeOf(Breach breach, HoleDeclaration hole, Dials standards) {
    List<LaneClause> lanes = Clauses.all(hole, LaneClause.class);
    Optional<? extends EObject> cause =
        switch (breach.kind()) {
          case PAR_RANGE -> Clauses.first(hole, ParClause.class);
          case CUP_SIZE -> Clauses.first(hole, PhysicsClause.class);
          case LANE_WIDTH -> narrowest(lanes, standards.get(Standards.MIN_LANE_WIDTH));
          case RAIL_HEIGHT -> oddestRail(lanes, standards.get(Standards.RAIL_HEIGHT));
          case RUNAWAY_SLOPE -> slopeOf(breach, hole);
          default -> Optional.empty();
        };
    return cause.map(Nodes::span);
  }

  private static Optional<Setting> narrowest(List<LaneClause> lanes, double least) {
    return stated(lanes, Lane.WIDTH, Section.Kind::narrow)
        .filter(width -> lengthOf(width) < least)
        .min(Comparator.comparingDouble(HoleBreach::lengthOf));
  }

  /** A rail of 0 is none, and has no height to be held to. */
  private static Optional<Setting> oddestRail(List<LaneClause> lanes, double standard) {
    return stated(lanes, Lane.RAIL, Section.Kind::obstacle)
        .filter(rail -> lengthOf(rail) > 0 && lengthOf(rail) != standard)
        .max(Comparator.comparingDouble(rail -> Math.abs(lengthOf(rail) - standard)));
  }

  private static Optional<? extends EObject> slopeOf(Breach breach, HoleDeclaration hole) {
    if (!Clauses.isLaneHole(hole)) {
      return Optional.of(Clauses.all(hole, SlopeClause.class))
          .filter(slopes -> slopes.size() == 1)
          .map(slopes -> slopes.get(0));
    }
    return breach.message().endsWith("tee") ? Landmarks.tee(hole) : Landmarks.cup(hole);
  }

  /** The settings of a dial in lanes, and in those of their sections that are not exempt. */
  private static Stream<Setting> stated(
      List<LaneClause> lanes, Dial dial, Predicate<Section.Kind> exempt) {
    Stream<SectionClause> sections =
        lanes.stream()
            .flatMap(lane -> lane.getSections().stream())
            .filter(section -> Choice.SECTION.find(section.getWord()).filter(exempt).isEmpty());
    return Stream.<Tunable>concat(lanes.stream(), sections)
        .flatMap(owner -> Field.of(dial).in(owner).stream());
  }

  private static double lengthOf(Setting setting) {
    return Measure.LENGTH.read(setting.getValue().getNumber(), setting.getValue().getSuffix(), 1);
  }
}
