package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MMappedDeclaration;
import dev.puttsmith.model.golf.MPlacement;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Two devices, or two lanes, with one name in one hole or piece. */
final class DuplicatePartNameRule implements ValidationRule<MMappedDeclaration> {
  @Override
  public void check(
      MMappedDeclaration mapped, ValidationContext validationContext, FaultCollector findings) {
    check(mapped, MGolfPackage.Literals.DEVICE__NAME, findings);
    check(mapped, MGolfPackage.Literals.LANE__NAME, findings);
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
    Map<String, EObject> met = new HashMap<>();
    for (EObject clause : named) {
      String name = (String) clause.eGet(naming);
      EObject first = met.putIfAbsent(name, clause);
      if (first != null) {
        findings
            .add(
                ProblemCode.DUPLICATE_NAME,
                NodeSpans.span(clause, naming),
                "This %s already has %s called %s"
                    .formatted(
                        NodeSpans.kind(mapped),
                        first instanceof MPlacement
                            ? "something"
                            : MessagePhrases.a(NodeSpans.kind(first)),
                        MessagePhrases.quote(name)))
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
