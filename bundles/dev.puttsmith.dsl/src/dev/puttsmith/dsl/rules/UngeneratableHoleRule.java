package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.RunTranslator;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.RunDials;
import dev.puttsmith.game.pieces.HoleGenerator;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.PieceCheck;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.golf.MRun;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A run whose pieces cannot make one of its holes. If one seed fails, all do. */
final class UngeneratableHoleRule implements ValidationRule<MRun> {
  @Override
  public void check(
      MRun declaration, ValidationContext validationContext, FaultCollector findings) {
    if (findings.hasErrorIn(NodeSpans.span(declaration)) || validationContext.mayHide("piece")) {
      return;
    }
    Run run = validationContext.run(declaration);
    if (run.recipe().pieces().isEmpty()) {
      SourceFault fault =
          findings.add(
              ProblemCode.NO_HOLE,
              NodeSpans.name(declaration),
              "This run sees no piece; declare some, or use the files that have them");
      List<Path> files = validationContext.filesWithPieces();
      if (!files.isEmpty()) {
        fault.withFix("Use the project's pieces", TextRewrite.of(declaration).use(files));
      }
      return;
    }
    HoleGenerator generator = new HoleGenerator(run.recipe());
    Set<List<String>> tried = new HashSet<>();
    for (int number = 1; number <= run.holes(); number++) {
      if (isGenerated(run, number) && tried.add(run.recipe().stageOf(number).tags())) {
        try {
          generator.arrange(0, number);
        } catch (NoHoleException failure) {
          report(declaration, run, number, failure, findings);
          return;
        }
      }
    }
  }

  private static boolean isGenerated(Run run, int number) {
    return run.meetings().stream().noneMatch(scheduled -> scheduled.hole() == number);
  }

  /** A faulty piece has its own message, and is the likely cause. */
  private static void report(
      MRun declaration, Run run, int number, NoHoleException failure, FaultCollector findings) {
    if (run.recipe().pieces().stream()
        .allMatch(
            piece ->
                piece.side() > RunDials.SIDE.greatest() || PieceCheck.faultsOf(piece).isEmpty())) {
      Span span =
          declaration.getStages().stream()
              .filter(clause -> RunTranslator.stage(clause).equals(run.recipe().stageOf(number)))
              .map(NodeSpans::span)
              .findFirst()
              .orElseGet(() -> NodeSpans.name(declaration));
      findings.add(ProblemCode.NO_HOLE, span, failure.getMessage());
    }
  }
}
