package dev.puttsmith.dsl.syntax.scoping;

import com.google.common.base.Predicate;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractGlobalScopeProvider;
import org.eclipse.xtext.scoping.impl.SelectableBasedScope;

/**
 * A reference finds declarations of its own kind: those built in, then those of its file, then
 * those of the files and folders that it uses.
 */
public class GolfGlobalScopeProvider extends AbstractGlobalScopeProvider {
  @Override
  protected IScope getScope(
      Resource resource, boolean ignoreCase, EClass kind, Predicate<IEObjectDescription> filter) {
    IScope visible =
        SelectableBasedScope.createScope(
            IScope.NULLSCOPE, ((GolfResource) resource).scope(), filter, kind, ignoreCase);
    return SelectableBasedScope.createScope(
        visible, GolfLanguage.builtIn().description(), filter, kind, ignoreCase);
  }
}
