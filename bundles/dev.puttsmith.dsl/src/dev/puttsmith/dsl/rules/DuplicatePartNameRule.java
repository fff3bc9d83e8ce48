package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Two pairs of portals, or two lanes, with one name in one hole or piece. */
final class DuplicatePartNameRule implements ValidationRule<MMappedDeclaration> {
  @Override
  public void check(
      MMappedDeclaration mapped, ValidationContext validationContext, FaultCollector findings) {
    check(mapped, MGolfPackage.Literals.PORTAL_PAIR__NAME, findings);
    check(mapped, MGolfPackage.Literals.LANE__NAME, findings);
    check(mapped, MGolfPackage.Literals.DOOR__NAME, findings);
    check(mapped, MGolfPackage.Literals.SWITCH__NAME, findings);
  }

  private static void check(MMappedDeclaration mapped, EAttribute naming, FaultCollector findings) {
    List<EObject> named =
        mapped.eContents().stream()
            .filter(
                clause -> naming.getEContainingClass().isInstance(clause) && clause.eIsSet(naming))
            .toList();
    Set<Object> taken =
        named.stream()
            .map(clause -> clause.eGet(naming))
            .collect(Collectors.toCollection(HashSet::new));
    Set<String> met = new HashSet<>();
    for (EObject clause : named) {
      String name = (String) clause.eGet(naming);
      if (!met.add(name)) {
        findings
            .add(
                ProblemCode.DUPLICATE_NAME,
                NodeSpans.span(clause, naming),
                "This %s already has a %s called %s"
                    .formatted(
                        NodeSpans.kind(mapped), NodeSpans.kind(clause), MessagePhrases.quote(name)))
            .withRespelling(
                Stream.iterate(2, next -> next + 1)
                    .map(next -> name + next)
                    .filter(taken::add)
                    .findFirst()
                    .orElseThrow());
      }
    }
  }
}
