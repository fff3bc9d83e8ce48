package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.game.Cell;
import dev.puttsmith.model.golf.MDeclaration;
import dev.puttsmith.model.golf.MGolfPackage;
import dev.puttsmith.model.golf.MRow;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Where the parts of a model are in the text, by Xtext's node model. */
public final class NodeSpans {
  private NodeSpans() {}

  /** From its first token to its last. */
  public static Span span(EObject part) {
    return span(NodeModelUtils.getNode(part));
  }

  public static Span span(INode node) {
    return new Span(node.getOffset(), node.getLength());
  }

  /** The text of one feature, or of the whole part if that feature is not written. */
  public static Span span(EObject part, EStructuralFeature feature) {
    List<INode> nodes = NodeModelUtils.findNodesForFeature(part, feature);
    return nodes.isEmpty() ? span(part) : span(nodes.get(0));
  }

  public static Span name(MDeclaration declaration) {
    return span(declaration, MGolfPackage.Literals.DECLARATION__NAME);
  }

  /** The keyword with which it starts. */
  public static Span head(EObject part) {
    return head(NodeModelUtils.getNode(part));
  }

  static Span head(INode node) {
    return span(firstToken(node).orElse(node));
  }

  static Optional<INode> firstToken(INode node) {
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (!leaf.isHidden()) {
        return Optional.of(leaf);
      }
    }
    return Optional.empty();
  }

  /** That keyword in lower case, such as "gate". */
  public static String kind(EObject part) {
    return head(part).of(GolfResource.of(part).text()).toLowerCase(Locale.ROOT);
  }

  /** One of the part's own keywords, such as its opening brace. */
  public static Optional<Span> keyword(EObject part, String word) {
    for (INode child : NodeModelUtils.getNode(part).getChildren()) {
      if (child.getGrammarElement() instanceof Keyword keyword
          && keyword.getValue().equals(word)
          && child.getText().equalsIgnoreCase(word)) {
        return Optional.of(span(child));
      }
    }
    return Optional.empty();
  }

  /** Where the last word before a block's opening brace ends. */
  public static int endOfHeading(EObject block) {
    int end = span(block).offset();
    for (ILeafNode leaf : NodeModelUtils.getNode(block).getLeafNodes()) {
      if (leaf.getText().equals("{")) {
        break;
      }
      end = leaf.isHidden() ? end : leaf.getEndOffset();
    }
    return end;
  }

  /** The text of one feature, such as the name in a reference that could not be linked. */
  public static String text(EObject part, EStructuralFeature feature) {
    return span(part, feature).of(GolfResource.of(part).text());
  }

  public static String text(EObject part) {
    return span(part).of(GolfResource.of(part).text());
  }

  /** The parts that a part holds, in the order of the text. */
  public static List<EObject> partsOf(EObject owner) {
    return owner.eContents().stream()
        .sorted(Comparator.comparingInt(part -> span(part).offset()))
        .toList();
  }

  /** The glyph of a cell, if the map has it. */
  public static Optional<Span> cell(List<MRow> rows, Cell cell) {
    if (cell.row() < 0 || cell.row() >= rows.size() || cell.column() < 0) {
      return Optional.empty();
    }
    MRow row = rows.get(cell.row());
    String glyphs = row.getGlyphs();
    if (cell.column() >= glyphs.codePointCount(0, glyphs.length())) {
      return Optional.empty();
    }
    int index = glyphs.offsetByCodePoints(0, cell.column());
    return Optional.of(
        new Span(span(row).offset() + index, Character.charCount(glyphs.codePointAt(index))));
  }
}
