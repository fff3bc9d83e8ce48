package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.NumberWording;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.DialReader;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MScheduledEncounter;
import dev.puttsmith.model.golf.MStage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Stages and encounters at holes that their run does not have, or that another has taken. */
final class HoleNumbersRule implements ValidationRule<MRun> {
  @Override
  public void check(MRun run, ValidationContext validationContext, FaultCollector findings) {
    if (findings.has(ProblemCode.OUT_OF_RANGE, ProblemCode.WRONG_UNIT, ProblemCode.UNKNOWN_DIAL)) {
      return;
    }
    int holes = validationContext.run(run).holes();
    List<Stage> earlier = new ArrayList<>();
    for (MStage clause : run.getStages()) {
      Stage stage = RunTranslator.stage(clause);
      if (isWithin(clause, MGolfPackage.Literals.STAGE__FROM, holes, findings)
          && isWithin(clause, MGolfPackage.Literals.STAGE__TO, holes, findings)) {
        checkStage(clause, stage, earlier, findings);
      }
      earlier.add(stage);
    }
    Set<Integer> taken = new HashSet<>();
    for (MScheduledEncounter meeting : run.getEncounters()) {
      int hole = DialReader.count(meeting, MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE);
      if (isWithin(meeting, MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE, holes, findings)
          && !taken.add(hole)) {
        findings
            .add(
                ProblemCode.DUPLICATE_CLAUSE,
                NodeSpans.span(meeting, MGolfPackage.Literals.SCHEDULED_ENCOUNTER__HOLE),
                "Hole " + hole + " already has an encounter")
            .withFix("Remove this encounter", TextRewrite.of(meeting).remove(meeting));
      }
    }
  }

  private static boolean isWithin(
      EObject owner, EAttribute number, int holes, FaultCollector findings) {
    if (!owner.eIsSet(number) || DialReader.count(owner, number) <= holes) {
      return true;
    }
    findings
        .add(
            ProblemCode.OUT_OF_RANGE,
            NodeSpans.span(owner, number),
            "There is no hole %s; this run has %s"
                .formatted(NodeSpans.text(owner, number), NumberWording.count(holes, "hole")))
        .withRespelling(Integer.toString(holes));
    return false;
  }

  private static void checkStage(
      MStage clause, Stage stage, List<Stage> earlier, FaultCollector findings) {
    if (stage.to() < stage.from()) {
      Span from = NodeSpans.span(clause, MGolfPackage.Literals.STAGE__FROM);
      Span to = NodeSpans.span(clause, MGolfPackage.Literals.STAGE__TO);
      findings
          .add(ProblemCode.OUT_OF_RANGE, to, "This stage ends before it starts")
          .withFix(
              "Swap the numbers",
              TextRewrite.of(clause)
                  .replace(from, NodeSpans.text(clause, MGolfPackage.Literals.STAGE__TO))
                  .replace(to, NodeSpans.text(clause, MGolfPackage.Literals.STAGE__FROM)));
      return;
    }
    IntStream.rangeClosed(stage.from(), stage.to())
        .filter(
            hole -> earlier.stream().anyMatch(other -> other.from() <= hole && hole <= other.to()))
        .findFirst()
        .ifPresent(
            hole ->
                findings.add(
                    ProblemCode.STAGE_OVERLAP,
                    NodeSpans.head(clause),
                    "Hole " + hole + " is in an earlier stage too, and only that one counts"));
  }
}
