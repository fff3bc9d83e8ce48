package dev.puttsmith.dsl.ide.server;

import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeKind;
import org.eclipse.xtext.ide.server.Document;
import org.eclipse.xtext.ide.server.folding.FoldingRangeService;

/** Leaves the closing line of a folded block visible. */
final class GolfFoldingRangeService extends FoldingRangeService {
  @Override
  protected FoldingRange toFoldingRange(
      Document document, org.eclipse.xtext.ide.editor.folding.FoldingRange range) {
    FoldingRange fold = super.toFoldingRange(document, range);
    if (fold.getKind().equals(FoldingRangeKind.Region)) {
      fold.setEndLine(fold.getEndLine() - 1);
    }
    return fold;
  }
}
