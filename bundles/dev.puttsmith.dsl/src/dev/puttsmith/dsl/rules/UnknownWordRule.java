package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.ClauseFinder;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MChoiceClause;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import java.util.Optional;

/** A word that is not among those from which its clause chooses. */
final class UnknownWordRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (MChoiceClause clause : ClauseFinder.all(block, MChoiceClause.class)) {
      check(
          WordChoice.of(clause.eClass()),
          clause.getWord(),
          NodeSpans.span(clause, MGolfPackage.Literals.CHOICE_CLAUSE__WORD),
          findings);
    }
  }

  static void check(WordChoice<?> choice, String word, Span span, FaultCollector findings) {
    if (choice.find(word).isEmpty()) {
      Optional<String> meant = MessagePhrases.nearest(word, choice.words());
      String advice =
          meant.isEmpty()
              ? "; choose " + MessagePhrases.list(choice.words(), "or")
              : MessagePhrases.didYouMean(meant);
      SourceFault fault =
          findings.add(
              ProblemCode.UNKNOWN_WORD,
              span,
              MessagePhrases.quote(word) + " is no " + choice.what() + advice);
      meant.map(List::of).orElse(choice.words()).forEach(fault::withRespelling);
    }
  }
}
