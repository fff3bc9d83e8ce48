package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.model.golf.MGolfPackage;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.Action;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ICompositeNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * One thing that a text says of a part of the model, such as {@code par 3}. The model has only its
 * effect; where it stands, and whether it stands twice, is known to the node model.
 *
 * @param node a child of the owner's node
 */
public record Clause(EObject owner, INode node) {
  /** All that is said of a part, in its heading and its block, in the order of the text. */
  public static List<Clause> all(EObject owner) {
    ICompositeNode node = NodeModelUtils.getNode(owner);
    INode first = node.getFirstChild();
    return from(owner, node.getGrammarElement() instanceof Action ? first.getNextSibling() : first)
        .toList();
  }

  /** Those between a block's braces. */
  public static List<Clause> inBlock(EObject block) {
    int opening = NodeSpans.keyword(block, "{").map(Span::offset).orElse(0);
    return all(block).stream().filter(clause -> clause.span().offset() > opening).toList();
  }

  /** Those that give one feature. */
  public static List<Clause> of(EObject owner, EStructuralFeature feature) {
    return all(owner).stream().filter(clause -> clause.gives(feature)).toList();
  }

  /** The one that counts, of those that give a feature. */
  public static Optional<Clause> first(EObject owner, EStructuralFeature feature) {
    return of(owner, feature).stream().findFirst();
  }

  /** The clause of its container in which a part is written. */
  public static Clause holding(EObject part) {
    INode container = NodeModelUtils.getNode(part.eContainer());
    INode node = NodeModelUtils.getNode(part);
    while (!container.equals(node.getParent())) {
      node = node.getParent();
    }
    return new Clause(part.eContainer(), node);
  }

  private static Stream<Clause> from(EObject owner, INode first) {
    return Stream.iterate(first, Objects::nonNull, INode::getNextSibling)
        .filter(node -> node instanceof ICompositeNode && valuesIn(node).findAny().isPresent())
        .map(node -> new Clause(owner, node));
  }

  private static Stream<INode> valuesIn(INode node) {
    EObject element = elementOf(node);
    if (element != null && GrammarUtil.containingAssignment(element) != null) {
      return Stream.of(node);
    }
    return GrammarUtil.isEObjectFragmentRuleCall(element) && node instanceof ICompositeNode fragment
        ? StreamSupport.stream(fragment.getChildren().spliterator(), false)
            .flatMap(Clause::valuesIn)
        : Stream.empty();
  }

  /** An action wraps the node of the call that led to it, which stays as its first child. */
  private static EObject elementOf(INode node) {
    return node.getGrammarElement() instanceof Action
        ? elementOf(((ICompositeNode) node).getFirstChild())
        : node.getGrammarElement();
  }

  /** The later clauses of its owner. */
  public Stream<Clause> following() {
    return from(owner, node.getNextSibling());
  }

  /** The nodes of what it assigns, such as the names of a list. */
  public List<INode> values() {
    return valuesIn(node).toList();
  }

  /** That of its first value. For a dial it is the list that the grammar names. */
  public EStructuralFeature feature() {
    Assignment assignment = GrammarUtil.containingAssignment(elementOf(values().get(0)));
    return owner.eClass().getEStructuralFeature(assignment.getFeature());
  }

  public boolean gives(EStructuralFeature feature) {
    return feature() == feature;
  }

  /** Whether it is a name and a number; see {@link WrittenDial}. */
  public boolean isDial() {
    return feature().getEType() == MGolfPackage.Literals.NAMED_QUANTITY;
  }

  /** The part that it makes, if it makes one and says nothing else. */
  public Optional<EObject> part() {
    INode value = values().get(0);
    return Optional.of(value)
        .filter(any -> feature() instanceof EReference reference && reference.isContainment())
        .filter(any -> NodeSpans.span(value).equals(span()))
        .map(NodeModelUtils::findActualSemanticObjectFor)
        .filter(part -> part != owner);
  }

  public Span span() {
    return NodeSpans.span(node);
  }

  /** Its first word. */
  public Span head() {
    return NodeSpans.head(node);
  }

  /** That word, in the case in which it is written. */
  public String keyword() {
    return head().of(GolfResource.of(owner).text());
  }

  /** Its first value, such as the word after {@code role}. */
  public Span value() {
    return NodeSpans.span(values().get(0));
  }

  public boolean startsLine() {
    return LineIndex.startsLine(GolfResource.of(owner).text(), span().offset());
  }
}
