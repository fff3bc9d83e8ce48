package dev.puttsmith.dsl.syntax.scoping;

import com.google.common.base.Predicate;
import dev.puttsmith.dsl.syntax.GolfLanguage;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.model.golf.MGolfPackage;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.xtext.resource.IEObjectDescription;
import org.eclipse.xtext.resource.ISelectable;
import org.eclipse.xtext.scoping.IScope;
import org.eclipse.xtext.scoping.impl.AbstractGlobalScopeProvider;
import org.eclipse.xtext.scoping.impl.SelectableBasedScope;

/**
 * A reference finds declarations of its own kind: those built in, then those of its file, then
 * those of the files and folders that it uses. Built-in players come last, since a file may have
 * its own novice.
 */
public class GolfGlobalScopeProvider extends AbstractGlobalScopeProvider {
  @Override
  protected IScope getScope(
      Resource resource, boolean ignoreCase, EClass kind, Predicate<IEObjectDescription> filter) {
    ISelectable visible = ((GolfResource) resource).scope();
    ISelectable builtIn = GolfLanguage.builtIn().description();
    boolean ownFirst = kind == MGolfPackage.Literals.PLAYER;
    IScope outer =
        SelectableBasedScope.createScope(
            IScope.NULLSCOPE, ownFirst ? builtIn : visible, filter, kind, ignoreCase);
    return SelectableBasedScope.createScope(
        outer, ownFirst ? visible : builtIn, filter, kind, ignoreCase);
  }
}
