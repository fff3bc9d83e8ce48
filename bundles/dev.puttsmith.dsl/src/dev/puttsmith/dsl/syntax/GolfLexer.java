package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.syntax.parser.antlr.lexer.InternalGolfLexer;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;

/** The generated lexer, with a mode for the rows of maps. */
public class GolfLexer extends InternalGolfLexer {
  private final MapRowLexerMode rows = new MapRowLexerMode();

  @Override
  public void reset() {
    super.reset();
    rows.reset();
  }

  @Override
  public Token nextToken() {
    Token token = super.nextToken();
    rows.saw(token);
    return token;
  }

  @Override
  public void mTokens() throws RecognitionException {
    if (rows.consumeRow(input)) {
      state.type = RULE_GLYPHS;
    } else if (startsEndlessComment()) {
      // The generated lexer would drop the rest of the file without a word.
      while (input.LA(1) != EOF) {
        input.consume();
      }
      state.type = RULE_ANY_OTHER;
    } else {
      super.mTokens();
    }
  }

  private boolean startsEndlessComment() {
    if (input.LA(1) != '/' || input.LA(2) != '*') {
      return false;
    }
    int ahead = 3;
    while (input.LA(ahead) != EOF && (input.LA(ahead) != '*' || input.LA(ahead + 1) != '/')) {
      ahead++;
    }
    return input.LA(ahead) == EOF;
  }

  public MapRowLexerMode mode() {
    return rows;
  }
}
