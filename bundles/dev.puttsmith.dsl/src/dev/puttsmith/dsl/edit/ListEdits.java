package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.NodeSpans;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Changes lists whose entries have commas between them. */
public final class ListEdits {
  private ListEdits() {}

  /** Takes one entry off its list, with its comma, or with its clause if it is the only one. */
  public static TextRewrite remove(TextRewrite rewrite, EObject entry) {
    Clause list = Clause.holding(entry);
    if (list.values().size() == 1) {
      return rewrite.remove(list);
    }
    Span span = NodeSpans.span(entry);
    Optional<Span> comma =
        Stream.<INode>iterate(
                NodeModelUtils.getNode(entry),
                Objects::nonNull,
                list.value().equals(span) ? INode::getNextSibling : INode::getPreviousSibling)
            .filter(node -> node instanceof ILeafNode && node.getText().equals(","))
            .map(NodeSpans::span)
            .findFirst();
    if (comma.isPresent()
        && LineIndex.skipBlanks(GolfResource.of(entry).text(), comma.get().end())
            == span.offset()) {
      return rewrite.replace(Span.between(comma.get().offset(), span.end()), "");
    }
    comma.ifPresent(found -> rewrite.replace(found, ""));
    return rewrite.remove(span);
  }
}
