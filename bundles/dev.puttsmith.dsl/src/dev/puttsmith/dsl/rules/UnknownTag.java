package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.ListEdits;
import dev.puttsmith.dsl.edit.Rewrite;
import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.game.pieces.Piece;
import dev.puttsmith.model.golf.RunDeclaration;
import dev.puttsmith.model.golf.Tag;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import org.eclipse.xtext.EcoreUtil2;

/** A stage that asks for a tag which no piece in scope has. */
final class UnknownTag implements Rule<RunDeclaration> {
  @Override
  public void check(RunDeclaration run, Surroundings surroundings, Findings findings) {
    List<Piece> pieces = surroundings.run(run).recipe().pieces();
    Set<String> known =
        pieces.stream()
            .flatMap(piece -> piece.tags().stream())
            .collect(Collectors.toCollection(TreeSet::new));
    for (Tag tag : EcoreUtil2.getAllContentsOfType(run, Tag.class)) {
      if (!pieces.isEmpty()
          && !known.contains(tag.getWord())
          && !surroundings.mayHide(tag.getWord())) {
        Optional<String> meant = Words.nearest(tag.getWord(), known);
        Fault fault =
            findings.add(
                Code.UNKNOWN_TAG,
                Nodes.span(tag),
                "No piece has the tag " + Words.quote(tag.getWord()) + Words.didYouMean(meant));
        meant.ifPresent(fault::withRespelling);
        fault.withFix("Remove the tag", ListEdits.remove(Rewrite.of(tag), tag));
      }
    }
  }
}
