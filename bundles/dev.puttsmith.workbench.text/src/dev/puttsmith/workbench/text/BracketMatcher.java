package dev.puttsmith.workbench.text;

import java.util.OptionalInt;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;

/** Pairs the brackets that the lexer found, so that one in a hint or a comment does not count. */
final class BracketMatcher implements ICharacterPairMatcher {
  private final DocumentHighlights highlights;
  private int anchor = LEFT;

  BracketMatcher(DocumentHighlights highlights) {
    this.highlights = highlights;
  }

  @Override
  public IRegion match(IDocument document, int caret) {
    for (int offset : new int[] {caret - 1, caret}) {
      OptionalInt partner = highlights.partnerOf(offset);
      if (partner.isPresent()) {
        anchor = partner.getAsInt() > offset ? LEFT : RIGHT;
        return new Region(
            Math.min(offset, partner.getAsInt()), Math.abs(partner.getAsInt() - offset) + 1);
      }
    }
    return null;
  }

  @Override
  public int getAnchor() {
    return anchor;
  }

  @Override
  public void clear() {
    anchor = LEFT;
  }

  @Override
  public void dispose() {
    clear();
  }
}
