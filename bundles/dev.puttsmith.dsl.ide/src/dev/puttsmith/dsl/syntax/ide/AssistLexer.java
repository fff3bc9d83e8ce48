package dev.puttsmith.dsl.syntax.ide;

import dev.puttsmith.dsl.syntax.MapRowLexerMode;
import dev.puttsmith.dsl.syntax.ide.contentassist.antlr.lexer.InternalGolfLexer;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;

/** Content assist has a generated lexer of its own, which needs the mode for maps too. */
public class AssistLexer extends InternalGolfLexer {
  private final MapRowLexerMode mode = new MapRowLexerMode();

  @Override
  public void mTokens() throws RecognitionException {
    if (mode.consumeRow(input)) {
      state.type = RULE_GLYPHS;
      return;
    }
    super.mTokens();
  }

  @Override
  public Token nextToken() {
    Token next = super.nextToken();
    mode.saw(next);
    return next;
  }

  @Override
  public void reset() {
    mode.reset();
    super.reset();
  }
}
