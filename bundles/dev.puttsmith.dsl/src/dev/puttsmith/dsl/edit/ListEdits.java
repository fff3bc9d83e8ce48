package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.NodeSpans;
import java.util.List;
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

  /** Takes several off, which may be in different lists. */
  public static TextRewrite removeAll(TextRewrite rewrite, List<? extends EObject> entries) {
    for (Clause list : entries.stream().map(Clause::holding).distinct().toList()) {
      List<Span> gone = entries.stream().map(NodeSpans::span).toList();
      Optional<Span> firstKept =
          list.values().stream()
              .map(NodeSpans::span)
              .filter(span -> !gone.contains(span))
              .findFirst();
      firstKept.ifPresentOrElse(
          kept -> {
            rewrite.replace(Span.between(list.value().offset(), kept.offset()), "");
            entries.stream()
                .filter(
                    entry ->
                        Clause.holding(entry).equals(list)
                            && NodeSpans.span(entry).offset() > kept.offset())
                .forEach(entry -> remove(rewrite, entry));
          },
          () -> rewrite.remove(list));
    }
    return rewrite;
  }
}
