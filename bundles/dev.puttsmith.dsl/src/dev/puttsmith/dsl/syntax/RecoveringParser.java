package dev.puttsmith.dsl.syntax;

import dev.puttsmith.dsl.syntax.parser.antlr.GolfParser;
import dev.puttsmith.dsl.syntax.parser.antlr.internal.InternalGolfParser;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/**
 * After an error, goes on at the next declaration. ANTLR would go on at any token that may come
 * next, and so take the {@code physics} clause of a broken hole for a new profile.
 */
public class RecoveringParser extends GolfParser {
  /**
   * On ANTLR's stack of rules: file, statement, declaration. Deeper rules leave the skipping to it.
   */
  private static final int DECLARATION_DEPTH = 2;

  /** Whether a declaration starts with a token, judged by it and by the second token after it. */
  public static boolean startsDeclaration(int first, int third) {
    return switch (first) {
      case GolfLexer.Hole, GolfLexer.Course, GolfLexer.Player ->
          third == GolfLexer.LeftCurlyBracket || third == GolfLexer.RULE_STRING;
      case GolfLexer.Physics -> third == GolfLexer.LeftCurlyBracket || third == GolfLexer.Extends;
      default -> false;
    };
  }

  @Override
  protected InternalGolfParser createParser(XtextTokenStream stream) {
    return new InternalGolfParser(stream, getGrammarAccess()) {
      @Override
      public void recover(IntStream tokens, RecognitionException error) {
        // Every enclosing rule fails at the same token; none of them may drop it.
        state.lastErrorIndex = -1;
        super.recover(tokens, error);
      }

      @Override
      public void consumeUntil(IntStream tokens, org.antlr.runtime.BitSet follow) {
        while (state._fsp <= DECLARATION_DEPTH
            && tokens.LA(1) != Token.EOF
            && !startsDeclaration(tokens.LA(1), tokens.LA(3))) {
          tokens.consume();
        }
      }
    };
  }
}
