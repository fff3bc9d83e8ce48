package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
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
      check(
          Choice.of(clause.eClass()),
          clause.getWord(),
          Nodes.span(clause, GolfPackage.Literals.CHOICE_CLAUSE__WORD),
          findings);
    }
  }

  static void check(Choice<?> choice, String word, Span span, Findings findings) {
    if (choice.find(word).isEmpty()) {
      Optional<String> meant = Words.nearest(word, choice.words());
      String advice =
          meant.isEmpty()
              ? "; choose " + Words.list(choice.words(), "or")
              : Words.didYouMean(meant);
      Fault fault =
          findings.add(
              Code.UNKNOWN_WORD, span, Words.quote(word) + " is no " + choice.what() + advice);
      meant.map(List::of).orElse(choice.words()).forEach(fault::withRespelling);
    }
  }
}
