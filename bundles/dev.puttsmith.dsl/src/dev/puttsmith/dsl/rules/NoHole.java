package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.pieces.Generator;
import dev.puttsmith.game.pieces.NoHoleException;
import dev.puttsmith.game.pieces.PieceCheck;
import dev.puttsmith.game.runs.Run;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.Dialling;
import dev.puttsmith.model.Runs;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.StageClause;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A run whose pieces cannot make one of its holes. If one seed fails, all do. */
final class NoHole implements Rule<RunDeclaration> {
  @Override
  public void check(RunDeclaration declaration, Surroundings surroundings, Findings findings) {
    if (findings.hasErrorIn(Nodes.span(declaration)) || surroundings.mayHide("piece")) {
      return;
    }
    Run run = surroundings.run(declaration);
    if (run.recipe().pieces().isEmpty()) {
      Fault fault =
          findings.add(
              Code.NO_HOLE,
              Nodes.name(declaration),
              "This run sees no piece; declare some, or use the files that have them");
      List<Path> files = surroundings.filesWithPieces();
      if (!files.isEmpty()) {
        fault.withFix("Use the project's pieces", Rewrite.of(declaration).use(files));
      }
      return;
    }
    Generator generator = new Generator(run.recipe());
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
    return run.meetings().stream().noneMatch(meeting -> meeting.hole() == number);
  }

  /** A faulty piece has its own message, and is the likely cause. */
  private static void report(
      RunDeclaration declaration, Run run, int number, NoHoleException failure, Findings findings) {
    if (run.recipe().pieces().stream()
        .allMatch(
            piece ->
                piece.side() > Dialling.SIDE.greatest() || PieceCheck.faultsOf(piece).isEmpty())) {
      Span span =
          Clauses.all(declaration, StageClause.class).stream()
              .filter(clause -> Runs.stage(clause).equals(run.recipe().stageOf(number)))
              .map(Nodes::span)
              .findFirst()
              .orElseGet(() -> Nodes.name(declaration));
      findings.add(Code.NO_HOLE, span, failure.getMessage());
    }
  }
}
