package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.Wording;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.pieces.Stage;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.golf.MeetingClause;
import dev.puttsmith.model.golf.Quantity;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.StageClause;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Stages and encounters at holes that their run does not have, or that another has taken. */
final class HoleNumbers implements Rule<RunDeclaration> {
  @Override
  public void check(RunDeclaration run, Surroundings surroundings, Findings findings) {
    if (findings.has(Code.OUT_OF_RANGE, Code.WRONG_UNIT, Code.UNKNOWN_DIAL)) {
      return;
    }
    int holes = surroundings.run(run).holes();
    List<Stage> earlier = new ArrayList<>();
    for (StageClause clause : Clauses.all(run, StageClause.class)) {
      Stage stage = Runs.stage(clause);
      if (isWithin(clause.getFrom(), holes, findings)
          && isWithin(clause.getTo(), holes, findings)) {
        checkStage(clause, stage, earlier, findings);
      }
      earlier.add(stage);
    }
    Set<Integer> taken = new HashSet<>();
    for (MeetingClause meeting : Clauses.all(run, MeetingClause.class)) {
      int hole = Runs.holeNumber(meeting.getHole());
      if (isWithin(meeting.getHole(), holes, findings) && !taken.add(hole)) {
        findings
            .add(
                Code.DUPLICATE_CLAUSE,
                Nodes.span(meeting.getHole()),
                "Hole " + hole + " already has an encounter")
            .withFix("Remove this encounter", Rewrite.of(meeting).remove(meeting));
      }
    }
  }

  private static boolean isWithin(Quantity number, int holes, Findings findings) {
    if (number == null || Runs.holeNumber(number) <= holes) {
      return true;
    }
    findings
        .add(
            Code.OUT_OF_RANGE,
            Nodes.span(number),
            "There is no hole %s; this run has %s"
                .formatted(Nodes.text(number), Wording.count(holes, "hole")))
        .withRespelling(Integer.toString(holes));
    return false;
  }

  private static void checkStage(
      StageClause clause, Stage stage, List<Stage> earlier, Findings findings) {
    if (stage.to() < stage.from()) {
      Span from = Nodes.span(clause.getFrom());
      Span to = Nodes.span(clause.getTo());
      findings
          .add(Code.OUT_OF_RANGE, to, "This stage ends before it starts")
          .withFix(
              "Swap the numbers",
              Rewrite.of(clause)
                  .replace(from, Nodes.text(clause.getTo()))
                  .replace(to, Nodes.text(clause.getFrom())));
      return;
    }
    IntStream.rangeClosed(stage.from(), stage.to())
        .filter(
            hole -> earlier.stream().anyMatch(other -> other.from() <= hole && hole <= other.to()))
        .findFirst()
        .ifPresent(
            hole ->
                findings.add(
                    Code.STAGE_OVERLAP,
                    Nodes.head(clause),
                    "Hole " + hole + " is in an earlier stage too, and only that one counts"));
  }
}
