package dev.puttsmith.dsl.syntax;

import java.util.ArrayList;
import java.util.List;

/**
 * A clause just after the end of a declaration. The parser takes that declaration as complete, but
 * it lacks what its author meant it to have.
 */
public record StrayClause(Lexeme brace, Lexeme clause) {

  /** Those among some tokens of a text, the first of which is outside any block. */
  public static List<StrayClause> in(List<Lexeme> tokens, String text) {
    List<StrayClause> spills = new ArrayList<>();
    int depth = 0;
    for (int i = 0; i + 2 < tokens.size(); i++) {
      int type = tokens.get(i).type();
      if (type == GolfLexer.LeftCurlyBracket) {
        depth++;
      } else if (type == GolfLexer.RightCurlyBracket) {
        depth = Math.max(0, depth - 1);
        if (depth == 0 && startsClause(tokens, i + 1, text)) {
          spills.add(new StrayClause(tokens.get(i), tokens.get(i + 1)));
        }
      }
    }
    return spills;
  }

  private static boolean startsClause(List<Lexeme> tokens, int index, String text) {
    Lexeme first = tokens.get(index);
    int second = tokens.get(index + 1).type();
    int third = index + 2 < tokens.size() ? tokens.get(index + 2).type() : GolfLexer.EOF;
    if (first.type() == GolfLexer.RULE_ID || first.type() == GolfLexer.Tile) {
      return second == GolfLexer.RULE_NUMBER;
    }
    // Unindented, it is more likely a declaration with a slip in its heading.
    return KeywordTokens.startsAClauseOrADeclaration(first.type())
        ? !RecoveringParser.startsStatement(first.type(), second, third)
            && !LineIndex.indent(text, first.span().offset()).isEmpty()
        : KeywordTokens.startsOnlyAClause(first.type());
  }
}
