package dev.puttsmith.dsl.syntax.scoping;

import com.google.inject.Inject;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.scoping.IGlobalScopeProvider;
import org.eclipse.xtext.scoping.IScope;

/** Blocks do not nest, so every name that can be referred to is one that the index exports. */
public class GolfScopeProvider extends AbstractGolfScopeProvider {
  @Inject private IGlobalScopeProvider global;

  @Override
  public IScope getScope(EObject context, EReference reference) {
    return global.getScope(context.eResource(), reference, null);
  }
}
