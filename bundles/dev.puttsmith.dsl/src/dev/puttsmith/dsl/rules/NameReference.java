package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.ModelQueries;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MTileMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** A name that stands for a declaration. */
public record NameReference(EObject holder, EReference feature) {
  /** Those written in a statement. */
  public static List<NameReference> in(EObject part) {
    List<NameReference> references = new ArrayList<>();
    for (EReference feature : part.eClass().getEAllReferences()) {
      if (!feature.isContainment() && part.eIsSet(feature)) {
        references.add(new NameReference(part, feature));
      }
    }
    if (!(part instanceof MTileMap)) {
      part.eContents().forEach(child -> references.addAll(in(child)));
    }
    return references;
  }

  /** Has Xtext link it, if it has not yet. */
  public Optional<MDeclaration> target() {
    return ModelQueries.linked((MDeclaration) holder.eGet(feature));
  }

  String name() {
    return NodeSpans.text(holder, feature);
  }

  Span span() {
    return NodeSpans.span(holder, feature);
  }
}
