package dev.puttsmith.dsl.edit;

import dev.puttsmith.dsl.Replacement;
import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.syntax.Clause;
import dev.puttsmith.dsl.syntax.GolfResource;
import dev.puttsmith.dsl.syntax.LineIndex;
import dev.puttsmith.dsl.syntax.LiteralSyntax;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.game.MeasureSystem;
import dev.puttsmith.model.golf.MDeclaration;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Collects changes to one file. New lines get the file's own line ends and indentation. */
public final class TextRewrite {
  private final GolfResource file;
  private final String text;
  private final List<Replacement> replacements = new ArrayList<>();
  private MeasureSystem units = MeasureSystem.METRES;

  public TextRewrite(GolfResource file) {
    this.file = file;
    text = file.text();
  }

  /** For the file that holds this part. */
  public static TextRewrite of(EObject part) {
    return new TextRewrite(GolfResource.of(part));
  }

  /** Lengths are written in these units from now on, where they can be said exactly. */
  TextRewrite in(MeasureSystem wanted) {
    units = wanted;
    return this;
  }

  MeasureSystem units() {
    return units;
  }

  /** In the order of the text and without overlap. */
  public List<Replacement> replacements() {
    List<Replacement> sorted = new ArrayList<>(replacements);
    sorted.sort(
        Comparator.comparingInt((Replacement each) -> each.span().offset())
            .thenComparingInt(each -> each.span().length()));
    List<Replacement> merged = new ArrayList<>();
    for (Replacement next : sorted) {
      int last = merged.size() - 1;
      if (last >= 0 && next.span().offset() <= merged.get(last).span().end()) {
        Replacement before = merged.get(last);
        int end = Math.max(before.span().end(), next.span().end());
        merged.set(
            last,
            new Replacement(
                Span.between(before.span().offset(), end), before.text() + next.text()));
      } else {
        merged.add(next);
      }
    }
    return merged;
  }

  public TextRewrite replace(Span span, String newText) {
    if (!span.of(text).equals(newText)) {
      String ended =
          newText.contains("\n") ? newText.replace("\n", LineIndex.endingOf(text)) : newText;
      replacements.add(new Replacement(span, ended));
    }
    return this;
  }

  /** Writes a part anew. The comments that were inside it go before it. */
  TextRewrite replace(EObject part, String newText) {
    Span span = NodeSpans.span(part);
    StringBuilder comments = new StringBuilder();
    for (ILeafNode leaf : NodeModelUtils.getNode(part).getLeafNodes()) {
      if (leaf.isHidden() && leaf.getOffset() > span.offset() && leaf.getText().startsWith("/")) {
        comments
            .append(leaf.getText().replaceAll("\r\n?", "\n"))
            .append('\n')
            .append(LineIndex.indent(text, span.offset()));
      }
    }
    return replace(span, comments + newText);
  }

  public TextRewrite insert(int offset, String newText) {
    return replace(new Span(offset, 0), newText);
  }

  /** Removes a part, and each line that it leaves empty. Comments in and around it stay. */
  public TextRewrite remove(EObject part) {
    return remove(NodeModelUtils.getNode(part));
  }

  public TextRewrite remove(Clause clause) {
    return remove(clause.node());
  }

  private TextRewrite remove(INode node) {
    int start = -1;
    int end = -1;
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (!leaf.isHidden()) {
        start = start < 0 ? leaf.getOffset() : start;
        end = leaf.getEndOffset();
      } else if (start >= 0 && leaf.getText().startsWith("/")) {
        remove(Span.between(start, end));
        start = -1;
      }
    }
    return start < 0 ? this : remove(Span.between(start, end));
  }

  /** Removes some tokens, with the blanks that set them apart or the line that they had alone. */
  public TextRewrite remove(Span tokens) {
    int start = tokens.offset();
    int end = tokens.end();
    int next = LineIndex.skipBlanks(text, end);
    if (!LineIndex.startsLine(text, start)) {
      // Blanks stay where they alone keep two words apart.
      while ((next > end || next == LineIndex.end(text, end))
          && LineIndex.isBlank(text.charAt(start - 1))) {
        start--;
      }
    } else if (next < LineIndex.end(text, end)) {
      end = next;
    } else if (LineIndex.start(text, start) > 0) {
      start = LineIndex.start(text, start);
      start -= text.startsWith("\r\n", start - 2) ? 2 : 1;
      end = next;
    } else {
      start = 0;
      end = LineIndex.next(text, next);
    }
    return replace(Span.between(start, end), "");
  }

  /**
   * Adds something after a token: on a new line if only comments follow the token on its own, and
   * otherwise beside it.
   */
  public TextRewrite addAfter(Span token, String indent, String addition) {
    String indented = addition.replace("\n", "\n" + indent);
    OptionalInt lineEnd = freeLineEnd(token);
    if (lineEnd.isPresent()) {
      return insert(lineEnd.getAsInt(), "\n" + indent + indented);
    }
    return insert(token.end(), " " + indented + (text.startsWith(" ", token.end()) ? "" : " "));
  }

  /** Adds something before a part: on a line of its own if the part starts one. */
  TextRewrite addBefore(EObject part, String addition) {
    int offset = NodeSpans.span(part).offset();
    String newLine = "\n" + LineIndex.indent(text, offset);
    return insert(
        offset,
        addition.replace("\n", newLine) + (LineIndex.startsLine(text, offset) ? newLine : " "));
  }

  /**
   * Sets, adds or removes one optional word of a part.
   *
   * @param word empty text for none
   * @param offset where it goes if the part has none
   */
  TextRewrite setWord(EObject part, EAttribute feature, String word, int offset) {
    if (!part.eIsSet(feature)) {
      return insert(offset, word.isEmpty() ? "" : " " + word);
    }
    Span written = NodeSpans.span(part, feature);
    return word.isEmpty() ? remove(written) : replace(written, word);
  }

  /** The text of a new block, without a line end. */
  String block(String heading, List<String> lines) {
    return heading
        + " {"
        + lines.stream().map(line -> "\n" + indentStep() + line).collect(Collectors.joining())
        + "\n}";
  }

  /** The end of the token's line, if nothing but comments comes before it. */
  OptionalInt freeLineEnd(Span token) {
    int next = LineIndex.skipBlanks(text, token.end());
    while (text.startsWith("/*", next) && text.indexOf("*/", next + 2) >= 0) {
      next = LineIndex.skipBlanks(text, text.indexOf("*/", next + 2) + 2);
    }
    int end = LineIndex.end(text, next);
    return next == end || text.startsWith("//", next) ? OptionalInt.of(end) : OptionalInt.empty();
  }

  /** The indentation of the lines between a block's braces. */
  public String indentIn(EObject block) {
    return indentIn(block, linesOf(block));
  }

  private String indentIn(EObject block, List<Span> lines) {
    for (Span line : lines) {
      int offset = line.offset();
      if (LineIndex.startsLine(text, offset)) {
        return LineIndex.indent(text, offset);
      }
    }
    return LineIndex.indent(text, NodeSpans.span(block).offset()) + indentStep();
  }

  /** Adds a line to a block, after all that it has. */
  public TextRewrite addLast(EObject block, String addition) {
    return addAfterAll(block, linesOf(block), addition);
  }

  /** Adds a line to a block, after some of its parts. */
  TextRewrite addLast(EObject block, List<? extends EObject> peers, String addition) {
    return addAfterAll(block, peers.stream().map(NodeSpans::span).toList(), addition);
  }

  private TextRewrite addAfterAll(EObject block, List<Span> lines, String addition) {
    Span anchor = lines.isEmpty() ? opening(block) : lines.get(lines.size() - 1);
    return addAfter(anchor, indentIn(block, lines), addition);
  }

  public TextRewrite addFirst(EObject block, String addition) {
    return addAfter(opening(block), indentIn(block), addition);
  }

  private static List<Span> linesOf(EObject block) {
    return Clause.inBlock(block).stream().map(Clause::span).toList();
  }

  /** Adds a {@code use} of another file, below those that there are. */
  public TextRewrite use(Path other) {
    return use(List.of(other));
  }

  public TextRewrite use(List<Path> others) {
    if (others.isEmpty()) {
      return this;
    }
    String line =
        others.stream()
            .map(other -> "use " + LiteralSyntax.quoted(file.relativePathTo(other)))
            .collect(Collectors.joining("\n"));
    return file.root().getStatements().stream()
        .filter(statement -> !(statement instanceof MDeclaration))
        .reduce((first, second) -> second)
        .map(last -> addAfter(NodeSpans.span(last), "", line))
        .orElseGet(() -> insert(0, line + "\n\n"));
  }

  /** Adds declarations at the end, after a blank line. */
  public TextRewrite append(String declarations) {
    int breaks =
        (int)
            text.substring(text.stripTrailing().length())
                .replace("\r\n", "\n")
                .chars()
                .filter(LineIndex::isEnd)
                .count();
    String gap = text.isBlank() ? "" : "\n".repeat(Math.max(0, 2 - breaks));
    return insert(text.length(), gap + declarations);
  }

  String indentStep() {
    return text.contains("\n\t") ? "\t" : "  ";
  }

  static Span opening(EObject block) {
    return NodeSpans.keyword(block, "{").orElseGet(() -> NodeSpans.span(block));
  }
}
