package dev.puttsmith.dsl.syntax;

import dev.puttsmith.model.golf.AreaBase;
import dev.puttsmith.model.golf.MArea;
import dev.puttsmith.model.golf.MGolfPackage;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.xtext.linking.lazy.LazyLinker;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Of a reference that is given twice the first counts, as for any other clause. The word for a
 * built-in surface is no reference.
 */
public class GolfLinker extends LazyLinker {
  @Override
  protected void createAndSetProxy(EObject owner, INode node, EReference reference) {
    AreaBase base =
        reference == MGolfPackage.Literals.AREA__TILE
            ? AreaBase.get(NodeModelUtils.getTokenText(node))
            : null;
    if (base != null) {
      ((MArea) owner).setBase(base);
    } else if (reference.isMany() || !owner.eIsSet(reference)) {
      super.createAndSetProxy(owner, node, reference);
    }
  }
}
