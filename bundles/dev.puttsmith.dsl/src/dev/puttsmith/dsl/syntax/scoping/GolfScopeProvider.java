package dev.puttsmith.dsl.syntax.scoping;

import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.Language;
import dev.puttsmith.model.golf.Declaration;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.naming.QualifiedName;
import org.eclipse.xtext.resource.EObjectDescription;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.SimpleScope;

/**
 * A reference finds declarations of its own kind: those built in, then those of its file, then
 * those of the files that it uses.
 */
public class GolfScopeProvider extends AbstractGolfScopeProvider {
  @Override
  public IScope getScope(EObject context, EReference reference) {
    GolfResource file = GolfResource.of(context);
    EClass kind = reference.getEReferenceType();
    IScope used = scope(file.seen(), kind, IScope.NULLSCOPE);
    return scope(List.of(Language.builtIn()), kind, scope(List.of(file), kind, used));
  }

  private static IScope scope(List<GolfResource> files, EClass kind, IScope outer) {
    List<IEObjectDescription> names = new ArrayList<>();
    for (GolfResource file : files) {
      for (Declaration declaration : file.declarations(Declaration.class)) {
        if (kind.isInstance(declaration)) {
          names.add(
              EObjectDescription.create(QualifiedName.create(declaration.getName()), declaration));
        }
      }
    }
    return new SimpleScope(outer, names);
  }
}
