package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.edit.TextRewrite;
import dev.puttsmith.dsl.faults.MessagePhrases;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MField;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MProperty;
import dev.puttsmith.model.golf.MPropertyOwner;
import java.util.HashSet;
import java.util.Set;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** A property, a field or a field's value that is given twice, of which only the first counts. */
final class DuplicateKeyRule implements ValidationRule<MDeclaration> {
  @Override
  public void check(
      MDeclaration declaration, ValidationContext validationContext, FaultCollector findings) {
    for (MPropertyOwner owner : ModelQueries.within(declaration, MPropertyOwner.class)) {
      Set<String> keys = new HashSet<>();
      Set<String> fields = new HashSet<>();
      for (EObject part : NodeSpans.partsOf(owner)) {
        if (part instanceof MProperty given && !keys.add(given.getKey())) {
          report(part, MGolfPackage.Literals.PROPERTY__KEY, findings);
        } else if (part instanceof MField field && !fields.add(field.getName())) {
          report(part, MGolfPackage.Literals.FIELD__NAME, findings);
        }
      }
    }
  }

  private static void report(EObject part, EAttribute key, FaultCollector findings) {
    findings
        .add(
            ProblemCode.DUPLICATE_CLAUSE,
            NodeSpans.span(part, key),
            MessagePhrases.quote(ModelQueries.text((String) part.eGet(key))) + " is already given")
        .withFix("Remove this one", TextRewrite.of(part).remove(part));
  }
}
