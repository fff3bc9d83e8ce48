package dev.puttsmith.workbench.text;

import dev.puttsmith.dsl.ide.Highlight;
import dev.puttsmith.dsl.ide.Highlight.Style;
import dev.puttsmith.dsl.ide.LineLexer;
import dev.puttsmith.dsl.ide.LineLexer.LexedLine;
import dev.puttsmith.dsl.ide.LineLexer.State;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;

/**
 * The highlights of a document, a line at a time. A line is lexed when it is first asked for, and
 * again only if an edit touches it or changes the state in which it starts.
 */
final class DocumentHighlights implements IDocumentListener {
  private static final String OPENING = "{(";
  private static final String CLOSING = "})";

  private final IDocument document;

  /** Null for a line that has not been lexed since it last changed. */
  private final List<LexedLine> lines = new ArrayList<>();

  private LineLexer lexer;

  /** So many lines from the top are known to be right. */
  private int verified;

  private int firstDamaged;
  private int lastDamaged;
  private boolean spilled;

  /** It must hear of an edit before the viewer does. */
  DocumentHighlights(IDocument document) {
    this.document = document;
    lines.addAll(Collections.nCopies(document.getNumberOfLines(), null));
    document.addDocumentListener(this);
  }

  void dispose() {
    document.removeDocumentListener(this);
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    firstDamaged = lineAt(event.getOffset());
    lastDamaged = lineAt(event.getOffset() + event.getLength());
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    lines.subList(firstDamaged, lastDamaged + 1).clear();
    lines.addAll(
        firstDamaged, Collections.nCopies(document.getNumberOfLines() - lines.size(), null));
    verified = Math.min(verified, firstDamaged);
  }

  /** With spans that count from the start of the line. */
  List<Highlight> ofLine(int line) {
    return lexed(line).highlights();
  }

  /**
   * Whether, since this was last asked, an edit has changed how other lines than its own look, as
   * the start of a comment does.
   */
  boolean hasSpilledUpTo(int line) {
    lexed(line);
    boolean answer = spilled;
    spilled = false;
    return answer;
  }

  /** The offset of the bracket that pairs with the one at an offset. */
  OptionalInt partnerOf(int offset) {
    if (offset < 0 || offset >= document.getLength()) {
      return OptionalInt.empty();
    }
    char own = charAt(offset);
    if ((OPENING + CLOSING).indexOf(own) < 0 || !bracketsOn(lineAt(offset)).contains(offset)) {
      return OptionalInt.empty();
    }
    return OPENING.indexOf(own) >= 0
        ? unpaired(offset, 1, CLOSING.charAt(OPENING.indexOf(own)), own)
        : unpaired(offset, -1, OPENING.charAt(CLOSING.indexOf(own)), own);
  }

  /** The offset of the brace that would be closed by one at this offset. */
  OptionalInt openBraceBefore(int offset) {
    return lexed(lineAt(offset)).before().inComment()
        ? OptionalInt.empty()
        : unpaired(offset, -1, '{', '}');
  }

  /** Whether some block is never closed. */
  boolean lacksClosingBrace() {
    return unpaired(document.getLength(), -1, '{', '}').isPresent();
  }

  /**
   * The nearest of the wanted brackets, in one direction, whose partner is not on the way to it.
   */
  private OptionalInt unpaired(int from, int step, char wanted, char partner) {
    int depth = 0;
    for (int line = lineAt(from); line >= 0 && line < lines.size(); line += step) {
      List<Integer> brackets = bracketsOn(line);
      if (step < 0) {
        Collections.reverse(brackets);
      }
      for (int at : brackets) {
        if ((at - from) * step > 0) {
          depth += charAt(at) == partner ? 1 : charAt(at) == wanted ? -1 : 0;
          if (depth < 0) {
            return OptionalInt.of(at);
          }
        }
      }
    }
    return OptionalInt.empty();
  }

  private List<Integer> bracketsOn(int line) {
    List<Integer> offsets = new ArrayList<>();
    for (Highlight highlight : ofLine(line)) {
      if (highlight.style() == Style.BRACKET) {
        offsets.add(read(() -> document.getLineOffset(line)) + highlight.span().offset());
      }
    }
    return offsets;
  }

  private LexedLine lexed(int line) {
    for (; verified <= line; verified++) {
      State before = verified == 0 ? State.START : lines.get(verified - 1).after();
      LexedLine known = lines.get(verified);
      if (known == null || !known.before().equals(before)) {
        spilled |= known != null;
        IRegion region = read(() -> document.getLineInformation(verified));
        String text = read(() -> document.get(region.getOffset(), region.getLength()));
        lines.set(verified, lexer().lex(text, before));
      }
    }
    return lines.get(line);
  }

  /** The first lexer loads the grammar, for which a tab should not wait. */
  private LineLexer lexer() {
    if (lexer == null) {
      lexer = new LineLexer();
    }
    return lexer;
  }

  private int lineAt(int offset) {
    return read(() -> document.getLineOfOffset(offset));
  }

  private char charAt(int offset) {
    return read(() -> document.getChar(offset));
  }

  private interface DocumentQuery<T> {
    T get() throws BadLocationException;
  }

  private static <T> T read(DocumentQuery<T> query) {
    try {
      return query.get();
    } catch (BadLocationException outside) {
      throw new IllegalArgumentException(outside);
    }
  }
}
