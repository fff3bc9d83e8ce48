package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.dsl.syntax.Nodes;
import dev.puttsmith.model.Clauses;
import dev.puttsmith.model.golf.Declaration;
import dev.puttsmith.model.golf.MapClause;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;

/** A name that stands for a declaration. */
public record Reference(EObject holder, EReference feature) {
  /** Those written in a statement. */
  public static List<Reference> in(EObject part) {
    List<Reference> references = new ArrayList<>();
    for (EReference feature : part.eClass().getEAllReferences()) {
      if (!feature.isContainment() && part.eIsSet(feature)) {
        references.add(new Reference(part, feature));
      }
    }
    if (!(part instanceof MapClause)) {
      part.eContents().forEach(child -> references.addAll(in(child)));
    }
    return references;
  }

  /** Has Xtext link it, if it has not yet. */
  public Optional<Declaration> target() {
    return Clauses.linked((Declaration) holder.eGet(feature));
  }

  String name() {
    return Nodes.text(holder, feature);
  }

  Span span() {
    return Nodes.span(holder, feature);
  }

  /** The declarations of its kind that are in sight. */
  List<Declaration> candidates() {
    return Stream.of(Language.builtIn(), GolfResource.of(holder))
        .flatMap(each -> each.inSight(Declaration.class))
        .filter(feature.getEReferenceType()::isInstance)
        .toList();
  }
}
