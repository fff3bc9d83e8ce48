package dev.puttsmith.dsl.syntax.scoping;

import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import java.util.List;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.scoping.IScope;

/**
 * A reference finds declarations of its own kind: those built in, then those of its file, then
 * those of the files that it uses.
 */
public class GolfScopeProvider extends AbstractGolfScopeProvider {
  @Override
  public IScope getScope(EObject context, EReference reference) {
    GolfResource file = GolfResource.of(context);
    EClass kind = reference.getEReferenceType();
    IScope used = new FileScope(IScope.NULLSCOPE, file.visibleFiles(), kind);
    IScope own = new FileScope(used, List.of(file), kind);
    return new FileScope(own, List.of(GolfLanguage.builtIn()), kind);
  }
}
