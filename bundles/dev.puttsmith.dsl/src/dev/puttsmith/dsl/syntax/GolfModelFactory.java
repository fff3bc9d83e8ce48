package dev.puttsmith.dsl.syntax;

import dev.puttsmith.model.ModelDials;
import dev.puttsmith.model.ModelKinds;
import dev.puttsmith.model.NamedQuantity;
import dev.puttsmith.model.NumberField;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.model.golf.MElement;
import dev.puttsmith.model.golf.MGolfPackage;
import java.util.Optional;
import java.util.function.Supplier;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EEnum;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.conversion.ValueConverterException;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.parser.DefaultEcoreElementFactory;

/**
 * Builds the model for one run of the parser. It keeps out of the grammar what would cost a message
 * there: the parser would refuse a misspelt dial or word, where a rule can tell what was meant.
 */
final class GolfModelFactory extends DefaultEcoreElementFactory {
  private final Supplier<String> nextWord;

  GolfModelFactory(Supplier<String> nextWord) {
    this.nextWord = nextWord;
  }

  /** For a family such as that of gadgets, the kind that the next word names. */
  @Override
  public EObject create(EClassifier type) {
    EClass family = (EClass) type;
    return super.create(
        ModelKinds.of(family).isEmpty()
            ? family
            : ModelKinds.named(family, nextWord.get()).orElse(family));
  }

  /**
   * Only the first value counts, but a later one is still read, for the errors that it may have.
   */
  @Override
  public void set(EObject owner, String name, Object value, String rule, INode node) {
    EStructuralFeature feature = owner.eClass().getEStructuralFeature(name);
    if (!owner.eIsSet(feature)) {
      assign(owner, feature, value, rule, node);
    } else if (value instanceof EObject part) {
      ((MElement) owner).getRepeats().add(part);
    } else {
      assign(EcoreUtil.create(owner.eClass()), feature, value, rule, node);
    }
  }

  @Override
  public void add(EObject owner, String name, Object value, String rule, INode node) {
    if (owner.eClass().getEStructuralFeature(name).getEType()
        != MGolfPackage.Literals.NAMED_QUANTITY) {
      super.add(owner, name, value, rule, node);
      return;
    }
    String word = NodeSpans.firstToken(node).map(INode::getText).orElse("");
    quantityIn(node)
        .map(quantity -> new NamedQuantity(word, quantity))
        .filter(dial -> !ModelDials.offer((MElement) owner, dial))
        .ifPresent(dial -> super.add(owner, name, dial, rule, node));
  }

  private void assign(
      EObject owner, EStructuralFeature feature, Object value, String rule, INode node) {
    if (NumberField.isNumber(feature)) {
      quantityIn(node).ifPresent(quantity -> owner.eSet(feature, quantity));
    } else if (feature.getEType() instanceof EEnum words) {
      String word = NodeModelUtils.getTokenText(node);
      words.getELiterals().stream()
          .filter(literal -> literal.getLiteral().equalsIgnoreCase(word))
          .forEach(literal -> owner.eSet(feature, literal.getInstance()));
    } else {
      super.set(owner, feature.getName(), value, rule, node);
    }
    // The dials of a preset or an encounter may stand before the kind that has them.
    if (value instanceof EObject && owner instanceof MElement element) {
      element.getStrayDials().removeIf(dial -> ModelDials.offer(element, dial));
    }
  }

  private static Optional<Quantity> quantityIn(INode node) {
    Optional<Quantity> quantity = WrittenNumber.in(node).map(WrittenNumber::quantity);
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (quantity.isEmpty() && WrittenNumber.isDigits(leaf)) {
        throw new ValueConverterException("This number is too large", leaf, null);
      }
    }
    return quantity;
  }
}
