package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.model.Quantity;
import dev.puttsmith.model.Suffix;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * A number in the text.
 *
 * @param span with its suffix
 * @param digits without it
 */
public record WrittenNumber(Quantity quantity, Span span, Span digits) {
  /** Those that give an attribute that is no dial. The first counts. */
  public static List<WrittenNumber> of(EObject owner, EAttribute attribute) {
    return NodeModelUtils.findNodesForFeature(owner, attribute).stream()
        .flatMap(node -> in(node).stream())
        .toList();
  }

  /** Empty if the node has lost its number to a syntax error, or that is too large. */
  static Optional<WrittenNumber> in(INode node) {
    WrittenNumber number = null;
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (isDigits(leaf)) {
        double read = Double.parseDouble(leaf.getText().replace('−', '-'));
        // A second number is the inches that follow feet.
        Span digits =
            number == null
                ? NodeSpans.span(leaf)
                : Span.between(number.digits.offset(), leaf.getEndOffset());
        number =
            new WrittenNumber(
                number == null
                    ? new Quantity(read, Suffix.NONE)
                    : Quantity.ofFeet(number.quantity.number(), read),
                digits,
                digits);
      } else if (number != null && leaf.getGrammarElement() instanceof Keyword suffix) {
        number =
            new WrittenNumber(
                new Quantity(number.quantity.number(), Suffix.of(suffix.getValue())),
                Span.between(number.digits.offset(), leaf.getEndOffset()),
                number.digits);
      }
    }
    return Optional.ofNullable(number).filter(found -> Double.isFinite(found.quantity.number()));
  }

  public static boolean isDigits(INode leaf) {
    return leaf.getGrammarElement() instanceof RuleCall call
        && call.getRule().getName().equals("NUMBER");
  }

  /** Empty where it has none. */
  public Span suffix() {
    return Span.between(span.end() - quantity.suffix().toString().length(), span.end());
  }
}
