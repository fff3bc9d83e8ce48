package dev.puttsmith.dsl.syntax;

import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.linking.lazy.LazyLinker;
import org.eclipse.xtext.nodemodel.INode;

/** Of a reference that is given twice the first counts, as for any other clause. */
public class GolfLinker extends LazyLinker {
  @Override
  protected void createAndSetProxy(EObject owner, INode node, EReference reference) {
    if (reference.isMany() || !owner.eIsSet(reference)) {
      super.createAndSetProxy(owner, node, reference);
    }
  }
}
