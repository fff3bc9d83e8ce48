package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.compile.WordChoice;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.faults.SourceFault;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MTileMap;
import dev.puttsmith.model.golf.MTitledDeclaration;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;

/** A word that is not among those from which its clause chooses. */
final class UnknownWordRule implements ValidationRule<MTitledDeclaration> {
  @Override
  public void check(
      MTitledDeclaration block, ValidationContext validationContext, FaultCollector findings) {
    for (EObject owner : ModelQueries.within(block, EObject.class)) {
      if (!(owner instanceof MTileMap)) {
        Clause.all(owner).forEach(clause -> check(clause, findings));
      }
    }
  }

  /** The parser has made sure of the other kinds, which are keywords. */
  private static void check(Clause clause, FaultCollector findings) {
    EClassifier type = clause.feature().getEType();
    if (type instanceof EEnum || type == MGolfPackage.Literals.MINIGAME) {
      String word = clause.value().of(GolfResource.of(clause.owner()).text());
      check(WordChoice.of(type).orElseThrow(), word, clause.value(), findings);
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
