package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.Code;
import dev.puttsmith.dsl.faults.Fault;
import dev.puttsmith.dsl.faults.Words;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Choice;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.ChoiceClause;
import dev.puttsmith.model.golf.GolfPackage;
import dev.puttsmith.model.golf.TitledDeclaration;
import java.util.List;
import java.util.Optional;

/** A word that is not among those from which its clause chooses. */
final class UnknownWord implements Rule<TitledDeclaration> {
  @Override
  public void check(TitledDeclaration block, Surroundings surroundings, Findings findings) {
    for (ChoiceClause clause : Clauses.all(block, ChoiceClause.class)) {
      Choice<?> choice = Choice.of(clause.eClass());
      if (choice.find(clause.getWord()).isEmpty()) {
        Optional<String> meant = Words.nearest(clause.getWord(), choice.words());
        String advice =
            meant.isEmpty()
                ? "; choose " + Words.list(choice.words(), "or")
                : Words.didYouMean(meant);
        Fault fault =
            findings.add(
                Code.UNKNOWN_WORD,
                Nodes.span(clause, GolfPackage.Literals.CHOICE_CLAUSE__WORD),
                Words.quote(clause.getWord()) + " is no " + choice.what() + advice);
        meant.map(List::of).orElse(choice.words()).forEach(fault::withRespelling);
      }
    }
  }
}
