package dev.puttsmith.dsl.rules;

import dev.puttsmith.dsl.Span;
import dev.puttsmith.dsl.faults.ProblemCode;
import dev.puttsmith.dsl.syntax.NodeSpans;
import dev.puttsmith.model.golf.MRow;

/** Without a space before it, a comment is part of its row. */
final class GluedCommentRule implements MapRule {
  @Override
  public void check(DeclaredMap map, FaultCollector findings) {
    for (MRow row : map.rows()) {
      int slash = row.getGlyphs().indexOf('/');
      if (row.getGlyphs().startsWith("//", slash) || row.getGlyphs().startsWith("/*", slash)) {
        int offset = NodeSpans.span(row).offset() + slash;
        findings
            .add(
                ProblemCode.GLUED_COMMENT,
                new Span(offset, 2),
                "A comment after a row needs a space first")
            .withFix("Add the space", map.rewrite().insert(offset, " "));
      }
    }
  }
}
