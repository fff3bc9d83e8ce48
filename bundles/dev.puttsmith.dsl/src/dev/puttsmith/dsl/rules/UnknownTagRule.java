package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.golf.MRun;
import dev.puttsmith.model.golf.MTag;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.xtext.EcoreUtil2;

/** A stage that asks for a tag which no piece in scope has. */
final class UnknownTagRule implements ValidationRule<MRun> {
  @Override
  public void check(MRun run, ValidationContext validationContext, FaultCollector findings) {
    List<Piece> pieces = validationContext.run(run).recipe().pieces();
    Set<String> known =
        pieces.stream()
            .flatMap(piece -> piece.tags().stream())
            .collect(Collectors.toCollection(TreeSet::new));
    for (MTag tag : EcoreUtil2.getAllContentsOfType(run, MTag.class)) {
      if (!pieces.isEmpty()
          && !known.contains(tag.getWord())
          && !validationContext.mayHide(tag.getWord())) {
        Optional<String> meant = MessagePhrases.nearest(tag.getWord(), known);
        SourceFault fault =
            findings.add(
                ProblemCode.UNKNOWN_TAG,
                NodeSpans.span(tag),
                "No piece has the tag "
                    + MessagePhrases.quote(tag.getWord())
                    + MessagePhrases.didYouMean(meant));
        meant.ifPresent(fault::withRespelling);
        fault.withFix("Remove the tag", ListEdits.remove(TextRewrite.of(tag), tag));
      }
    }
  }
}
