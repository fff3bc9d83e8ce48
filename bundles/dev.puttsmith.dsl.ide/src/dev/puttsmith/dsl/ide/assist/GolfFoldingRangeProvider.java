package dev.puttsmith.dsl.ide.assist;

import dev.puttsmith.dsl.syntax.LineIndex;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.SortedSet;
import java.util.TreeSet;
import org.eclipse.xtext.ide.editor.folding.FoldingRange;
import org.eclipse.xtext.ide.editor.folding.FoldingRangeKind;
import org.eclipse.xtext.ide.editor.folding.IFoldingRangeProvider;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.resource.XtextResource;
import org.eclipse.xtext.util.CancelIndicator;

/**
 * Folds from brace to brace, and comments that have their lines to themselves. Xtext would fold the
 * model's objects, and so open a declaration's folds for as long as it has a syntax error.
 */
public final class GolfFoldingRangeProvider implements IFoldingRangeProvider {
  @Override
  public SortedSet<FoldingRange> getFoldingRanges(XtextResource resource, CancelIndicator cancel) {
    INode root = resource.getParseResult().getRootNode();
    String text = root.getText();
    SortedSet<FoldingRange> folds = new TreeSet<>(Comparator.comparingInt(FoldingRange::getOffset));
    Deque<Integer> openings = new ArrayDeque<>();
    int commentsStart = 0;
    int lineAfterComments = -1;
    for (ILeafNode leaf : root.getLeafNodes()) {
      int start = leaf.getTotalOffset();
      int end = leaf.getTotalEndOffset();
      if (end == start + 1 && text.charAt(start) == '{') {
        openings.push(start);
      } else if (end == start + 1 && text.charAt(start) == '}' && !openings.isEmpty()) {
        int opening = openings.pop();
        folds.add(new FoldingRange(opening, end - opening, FoldingRangeKind.REGION));
      } else if (leaf.isHidden()
          && text.startsWith("/", start)
          && LineIndex.startsLine(text, start)) {
        commentsStart = LineIndex.start(text, start) == lineAfterComments ? commentsStart : start;
        lineAfterComments = LineIndex.next(text, end);
        FoldingRange longer =
            new FoldingRange(commentsStart, end - commentsStart, FoldingRangeKind.COMMENT);
        folds.remove(longer);
        folds.add(longer);
      }
    }
    folds.removeIf(
        fold -> LineIndex.end(text, fold.getOffset()) >= fold.getOffset() + fold.getLength());
    return folds;
  }
}
