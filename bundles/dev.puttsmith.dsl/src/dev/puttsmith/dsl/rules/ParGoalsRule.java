package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.dsl.syntax.WrittenDial;
import dev.puttsmith.game.Dial;
import dev.puttsmith.game.Dials;
import dev.puttsmith.game.ParGoalsDials;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDevice;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MHole;
import dev.puttsmith.model.golf.MParGoals;
import dev.puttsmith.model.golf.MTitledDeclaration;
import dev.puttsmith.model.golf.MWaypoint;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Goals can be met together, and a hole's waypoints are on it. */
final class ParGoalsRule implements ValidationRule<MTitledDeclaration> {
  private static final List<List<Dial>> RANGES =
      List.of(
          List.of(ParGoalsDials.MIN_STROKES, ParGoalsDials.MAX_STROKES),
          List.of(ParGoalsDials.MIN_ACE, ParGoalsDials.MAX_ACE),
          List.of(ParGoalsDials.MIN_WATER, ParGoalsDials.MAX_WATER));

  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MParGoals goals : ModelQueries.all(block.eContents(), MParGoals.class)) {
      if (WrittenDial.areSound(goals, 1)) {
        RANGES.forEach(range -> checkRange(goals, range.get(0), range.get(1), findings));
      }
      if (block instanceof MHole hole) {
        goals.getThrough().forEach(waypoint -> checkWaypoint(waypoint, hole, findings));
        Clause.first(goals, MGolfPackage.Literals.PAR_GOALS__RISING)
            .ifPresent(
                clause ->
                    findings
                        .add(
                            ProblemCode.NO_EFFECT,
                            clause.span(),
                            "'rising' is a goal of a course, and does nothing for one hole")
                        .withFix("Remove it", TextRewrite.of(goals).remove(clause)));
      }
    }
  }

  private static void checkRange(MParGoals goals, Dial least, Dial most, FaultCollector findings) {
    Dials limits = DialReader.read(goals, 1);
    if (limits.get(least, 0) > limits.get(most, Double.POSITIVE_INFINITY)) {
      findings.add(
          ProblemCode.OUT_OF_RANGE,
          WrittenDial.spanOr(goals, least.keyword(), NodeSpans.span(goals)),
          "%s must not be more than %s".formatted(least.keyword(), most.keyword()));
    }
  }

  private static void checkWaypoint(MWaypoint waypoint, MHole hole, FaultCollector findings) {
    List<String> names =
        hole.getDevices().stream().map(MDevice::getName).filter(Objects::nonNull).toList();
    if (!names.contains(waypoint.getDevice())) {
      Optional<String> meant = MessagePhrases.nearest(waypoint.getDevice(), names);
      SourceFault fault =
          findings.add(
              ProblemCode.UNKNOWN_NAME,
              NodeSpans.span(waypoint, MGolfPackage.Literals.WAYPOINT__DEVICE),
              "This hole has nothing called "
                  + MessagePhrases.quote(waypoint.getDevice())
                  + MessagePhrases.didYouMean(meant));
      meant.ifPresent(fault::withRespelling);
    }
  }
}
